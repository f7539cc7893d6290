import {
  Camera,
  CustomBlending,
  DepthStencilFormat,
  DepthTexture,
  LinearFilter,
  Matrix3,
  Mesh,
  type Object3D,
  OneFactor,
  type PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
  UnsignedInt248Type,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";

/** One of the pictures that make up what is shown. */
export interface Eye {
  /** Its matrices are set already. */
  camera: PerspectiveCamera;
  /** Where it goes: left, bottom, width and height, as shares of the whole. */
  box: readonly [number, number, number, number];
  /** Turns its colours into those that it adds to the other's. */
  filter?: Matrix3;
}

/** How a view is shown, where that is not as one plain picture. */
export interface Output {
  eyes: readonly Eye[];
  /** Drawn over each eye's picture. */
  overlay: Object3D;
  /** A headset's, in place of the canvas. */
  layer?: { framebuffer: WebGLFramebuffer | null; width: number; height: number };
}

/** Only for such a target does three.js write sRGB as it does to the canvas, and with the same programs. */
export function pictureTarget(multisample: boolean, keepsDepth: boolean): WebGLRenderTarget {
  const depthTexture = keepsDepth ? new DepthTexture(1, 1, UnsignedInt248Type) : null;
  if (depthTexture) depthTexture.format = DepthStencilFormat;
  const target = new WebGLRenderTarget(1, 1, {
    depthTexture,
    stencilBuffer: true,
    resolveDepthBuffer: keepsDepth,
    samples: multisample ? 4 : 0,
    minFilter: LinearFilter,
    colorSpace: SRGBColorSpace,
    internalFormat: "RGBA8",
  });
  return Object.assign(target, { isXRRenderTarget: true });
}

/** Of what the renderer draws into just now, in pixels. */
export function sizeOfTarget(renderer: WebGLRenderer, into: Vector2): Vector2 {
  const target = renderer.getRenderTarget();
  return target ? into.set(target.width, target.height) : renderer.getDrawingBufferSize(into);
}

// three.js has this for its own XR sessions, and its types leave it out.
type Redirectable = WebGLRenderer & {
  setRenderTargetFramebuffer(target: WebGLRenderTarget, framebuffer: WebGLFramebuffer | null): void;
};

const unfiltered = new Matrix3();
const size = new Vector2();

/** Draws each eye's picture by itself, since fire and smoke are laid over a whole one, and puts it in its place. */
export class Compositor {
  private readonly picture: WebGLRenderTarget;
  private readonly layer = new WebGLRenderTarget();
  private readonly uniforms;
  private readonly quad: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly camera = new Camera();

  constructor(multisample: boolean) {
    this.picture = pictureTarget(multisample, false);
    this.uniforms = {
      picture: { value: this.picture.texture },
      box: { value: new Vector4() },
      colours: { value: unfiltered },
    };
    const material = new ShaderMaterial({
      uniforms: this.uniforms,
      depthTest: false,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneFactor,
      vertexShader: /* glsl */ `
        uniform vec4 box;
        varying vec2 vAt;
        void main() {
          vAt = uv;
          gl_Position = vec4(2.0 * (box.xy + box.zw * uv) - 1.0, 0.0, 1.0);
        }
      `,
      fragmentShader: /* glsl */ `
        uniform sampler2D picture;
        uniform mat3 colours;
        varying vec2 vAt;
        void main() { gl_FragColor = vec4(colours * texture(picture, vAt).rgb, 1.0); }
      `,
    });
    this.quad = new Mesh(new PlaneGeometry(), material);
    this.quad.frustumCulled = false;
  }

  /** `paint` draws one eye's picture. A headset's are drawn with `share` of its pixels across. */
  compose(renderer: WebGLRenderer, { eyes, overlay, layer }: Output, share: number, paint: (eye: Eye) => void): void {
    const direct = !layer && eyes.length === 1;
    if (layer) {
      (renderer as Redirectable).setRenderTargetFramebuffer(this.layer, layer.framebuffer);
      this.layer.viewport.set(0, 0, layer.width, layer.height);
      size.set(layer.width, layer.height).multiplyScalar(share);
    } else {
      renderer.getDrawingBufferSize(size);
    }
    for (const [index, eye] of eyes.entries()) {
      const { camera, box, filter = unfiltered } = eye;
      if (!direct) this.picture.setSize(Math.ceil(size.x * box[2]), Math.ceil(size.y * box[3]));
      renderer.setRenderTarget(direct ? null : this.picture);
      renderer.clear();
      paint(eye);
      renderer.autoClear = false;
      renderer.render(overlay, camera);
      if (!direct) {
        renderer.setRenderTarget(layer ? this.layer : null);
        if (index === 0) renderer.clear();
        this.uniforms.box.value.fromArray(box);
        this.uniforms.colours.value = filter;
        renderer.render(this.quad, this.camera);
      }
      renderer.autoClear = true;
    }
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    for (const part of [this.picture, this.quad.geometry, this.quad.material]) part.dispose();
  }
}
