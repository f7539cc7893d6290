// The client's own tests of immersion, so that CTest's label has them all.
import "../../web/src/immerse/off_axis.test.ts";
import "../../web/src/immerse/pointing.test.ts";
import "../../web/src/immerse/presence.test.ts";
import "../../web/src/play/gamepad.test.ts";
import "../../web/src/scene/palette.test.ts";
import "../../web/src/scene/quality.test.ts";
import "../../web/src/scene/throng.test.ts";
