// What a trainee's page says, as cards for the panels inside the world.
import { classesOf } from "../gear/classes.ts";
import { text as gearText } from "../gear/texts.ts";
import { type Escape, Mark_Verdict } from "../gen/live_pb.ts";
import type { LiveDrill } from "../net/drill.ts";
import { floorAt, nameOf } from "../plan/floors.ts";
import { currentAnnouncement } from "../play/announce.tsx";
import { taskOf } from "../play/Briefing.tsx";
import { captionsAt } from "../play/captions.ts";
import { causeOfCollapse, sharesOf } from "../play/Dose.tsx";
import { escapePlanPainter } from "../play/maps.tsx";
import { headlineOf } from "../play/Result.tsx";
import { type Line, type Offer, statusOf } from "../play/status.ts";
import type { Trainee } from "../play/trainee.ts";
import { text as soundText } from "../sound/texts.ts";
import { texts } from "../texts.ts";
import type { Controllers } from "./controllers.ts";
import type { Card } from "./panel.ts";
import { text } from "./texts.ts";

const newsShownMs = 6000;
const toneOfVerdict = new Map([
  [Mark_Verdict.MET, "safe"],
  [Mark_Verdict.MISSED, "alarm"],
]);

const linesOf = (tone: string, ...all: (string | false | null | undefined)[]): Line[] =>
  all.flatMap((words) => (words ? { tone, words } : []));

/** The label of what they could take, or the gauge of what they hold. */
function labelLine({ scene }: LiveDrill, { prompt, held }: Trainee): string {
  const type = prompt?.kind === "take" && scene.extinguishers.find(({ id }) => id === prompt.target);
  if (!type) return held && held.step !== "lay" ? `${gearText.fill} ${texts.dose.share(held.unit.fill)}` : "";
  const fuels = classesOf(type, scene.training?.usLabels ?? false).filter(({ suits }) => suits);
  return `${type.name || type.id}. ${gearText.suits(true)}: ${fuels.map(({ fuel }) => fuel).join("; ")}`;
}

const marksOf = ({ marks }: Escape): Line[] =>
  marks.map(({ objective, verdict, reason }) => ({
    tone: toneOfVerdict.get(verdict) ?? "",
    words: `${texts.result.verdicts[verdict]} · ${texts.result.objectives[objective] ?? objective}. ${reason}`,
  }));

export function noticesOf(drill: LiveDrill, trainee: Trainee, inHeadset: boolean): Line[] {
  const { prompt, held, journal, barrier } = trainee;
  const { you, tick } = drill.frame;
  const { tone, words } = statusOf(drill, trainee);
  const doses = Object.entries(you && !drill.escape ? sharesOf(drill, you) : {}).filter(([, share]) => share >= 0.01);
  const step =
    trainee.able && held?.step !== "discharging" && (held?.step !== "squeeze" || held.unit.fill === 1) && held?.step;
  const cause = you?.overcome && causeOfCollapse(you, journal.injured);
  return [
    { tone, words },
    ...linesOf("alarm", cause && `${texts.dose.overcome[cause]}. ${texts.dose.advice[cause]}`),
    ...linesOf("practice", currentAnnouncement(drill)?.detail),
    ...linesOf("practice", performance.now() - journal.newsMs < newsShownMs && journal.news?.words),
    ...linesOf("practice", ...captionsAt(drill.events, tick).map(({ detail }) => detail)),
    ...linesOf("", trainee.shouldCrouch && texts.trainee.prompts.crouch),
    ...linesOf("", prompt && texts.trainee.prompts[prompt.kind], labelLine(drill, trainee)),
    ...linesOf("", barrier?.seconds !== undefined && (trainee.forcing ? text.headset.forcing : text.headset.force)),
    ...linesOf("", step && ((inHeadset && text.headset.steps[step]) || gearText.steps[step])),
    ...linesOf(
      "",
      doses.map(([kind, share]) => `${Reflect.get(texts.dose.kinds, kind)} ${texts.dose.share(share)}`).join(" · "),
    ),
    ...linesOf("", ...trainee.sounds.captions),
    ...(!inHeadset && trainee.sheet === "result" && drill.escape ? marksOf(drill.escape) : []),
  ];
}

function menuOf(drill: LiveDrill, trainee: Trainee, controllers: Controllers, close: Offer): Card {
  const { sounds } = trainee;
  const { headset, smooth } = controllers;
  const closing = (name: string, press: () => void): Offer => ({
    name,
    press: () => {
      close.press();
      press();
    },
  });
  const { words, tone, offer } = statusOf(drill, trainee);
  const orders = texts.announce.instructions.map(({ name }, index) => closing(name, () => trainee.instruct(index)));
  return {
    title: texts.trainee.briefingTitle,
    lines: [...linesOf("", ...taskOf(drill, trainee.role)), { tone, words }, ...linesOf("", text.headset.help(smooth))],
    offers: [
      close,
      ...(offer && !offer.onPage ? [closing(offer.name, offer.press)] : []),
      { name: texts.trainee.plan, press: () => trainee.show("plan") },
      closing(texts.trainee.call, () => trainee.act("call")),
      ...(trainee.held ? [closing(gearText.drop, () => trainee.act("drop"))] : []),
      ...(trainee.mayAnnounce ? orders : []),
      { name: smooth ? text.headset.teleport : text.headset.smooth, press: () => controllers.toggleMovement() },
      closing(text.headset.height, () => headset.takeHeight()),
      { name: sounds.muted ? texts.trainee.unmute : texts.trainee.mute, press: () => trainee.act("mute") },
      { name: sounds.captioned ? soundText.hide : soundText.show, press: () => trainee.act("captions") },
      { name: text.headset.leave, press: () => void headset.session.end() },
    ],
  };
}

/** The sheet that is open in a headset, if any. */
export function sheetOf(drill: LiveDrill, trainee: Trainee, controllers: Controllers): Card | null {
  const { scene, escape: result } = drill;
  const { sheet, body, again } = trainee;
  const close = { name: texts.close, press: () => trainee.putSheetsAway() };
  if (sheet === "plan" && body) {
    const { place, heading } = body;
    const floor = floorAt(scene, place.z);
    const key = [floor, place.x, place.y, 3 * heading].map(Math.round).join();
    return {
      title: `${texts.escapePlan.title} · ${nameOf(scene.floors[floor])}`,
      lines: linesOf("", texts.escapePlan.rules.join(" ")),
      picture: { key, paint: escapePlanPainter(scene, place, heading) },
      offers: [close],
    };
  }
  if (sheet === "result" && result) {
    const offers = again ? [close, { name: texts.result.again, press: again }] : [close];
    return { title: headlineOf(drill, result), lines: marksOf(result), offers };
  }
  return sheet || trainee.briefing ? menuOf(drill, trainee, controllers, close) : null;
}
