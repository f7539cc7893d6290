import {
  type Camera,
  Matrix3,
  type Object3D,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector2,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { pictureTarget, sizeOfTarget } from "../scene/eyes.ts";

/** What everything that is laid over the backdrop may read. */
export const backdropGlsl = /* glsl */ `
  uniform highp sampler2D depthMap;
  uniform sampler2D colourMap;
  uniform sampler2D noise;
  uniform mat3 rays;
  uniform vec2 depthRange;
  uniform float clock;

  // From the eye through this pixel, as far as one metre of depth.
  vec3 sightLine() { return rays * vec3(gl_FragCoord.xy, 1.0); }

  // The depth in metres of the solid thing that this pixel shows.
  float solidDepth() {
    return 1.0 / (depthRange.x + depthRange.y * texelFetch(depthMap, ivec2(gl_FragCoord.xy), 0).r);
  }

  // Its colour, and in alpha how much smoke counts against it: less for what shines.
  vec4 solidColour() { return texelFetch(colourMap, ivec2(gl_FragCoord.xy), 0); }
`;

const fromPixels = new Matrix3();
const size = new Vector2();

/**
 * The picture without fire and smoke, and its depth. Knowing how far each pixel sees, what is drawn over it can light
 * it, veil it exactly, and fade out where it meets a wall.
 */
export class Backdrop {
  private readonly target: WebGLRenderTarget;
  private readonly uniforms;

  constructor(multisample: boolean, noise: { value: Texture }, clock: { value: number }) {
    this.target = pictureTarget(multisample, true);
    this.uniforms = {
      noise,
      clock,
      depthMap: { value: this.target.depthTexture },
      colourMap: { value: this.target.texture },
      rays: { value: new Matrix3() },
      depthRange: { value: new Vector2() },
    };
  }

  /** A material to draw over it with. Its shader gives colours that are already multiplied by their alpha. */
  material(parameters: ShaderMaterialParameters): ShaderMaterial {
    return new ShaderMaterial({
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      depthWrite: false,
      ...parameters,
      uniforms: { ...this.uniforms, ...parameters.uniforms },
    });
  }

  /** The camera must have perspective. */
  capture(renderer: WebGLRenderer, graph: Object3D, camera: Camera & { near: number; far: number }): void {
    const { x: width, y: height } = sizeOfTarget(renderer, size);
    const before = renderer.getRenderTarget();
    this.target.setSize(width, height);
    renderer.setRenderTarget(this.target);
    renderer.render(graph, camera);
    renderer.setRenderTarget(before);

    const lens = camera.projectionMatrix.elements;
    const [x, y] = [1 / lens[0], 1 / lens[5]];
    fromPixels.set((2 * x) / width, 0, (lens[8] - 1) * x, 0, (2 * y) / height, (lens[9] - 1) * y, 0, 0, -1);
    this.uniforms.rays.value.setFromMatrix4(camera.matrixWorld).multiply(fromPixels);
    this.uniforms.depthRange.value.set(1 / camera.near, 1 / camera.far - 1 / camera.near);
  }

  dispose(): void {
    this.target.dispose();
  }
}
