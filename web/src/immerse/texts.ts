// What the client says of headsets, projection rooms and trackers.
import { inLanguage } from "../language.ts";
import { german } from "./texts.de.ts";

export const english = {
  setUp: "Projection and trackers",
  address: {
    title: "This address does not describe a screen",
    numbers: (key: string, count: number, least: number, most: number, example: string) =>
      `“${key}” needs ${count === 1 ? "a number" : `${count} numbers`} from ${least} to ${most}, as in ${key}=${example}.`,
    stereo: (names: string) => `“stereo” needs one of these: ${names}.`,
    viewers: "Two viewers need two pictures. Add a way to show them, such as stereo=side-by-side.",
  },
  follower: {
    title: "Waiting for the leading screen",
    body: "This screen shows its share of another's view. Open the page of the front screen, and keep it in sight.",
  },
  lost: {
    head: "The head is not being tracked.",
    second: "The second viewer is not being tracked.",
    nozzle: "The nozzle is not being tracked.",
    phone: "The phone has gone silent.",
  },
  headset: {
    enter: "Enter VR",
    leave: "Leave VR",
    none: "this browser has no WebXR",
    refused: (why: string) => `The headset could not be started: ${why}`,
    waiting: "Take the headset off, or wait here for the next attempt.",
    smooth: "Walk smoothly",
    teleport: "Teleport instead",
    height: "This is my upright height",
    force: "Press A or X to force a way through.",
    forcing: "Forcing a way through…",
    help: (smooth: boolean) =>
      `${smooth ? "The left stick walks, and runs when pressed." : "Push a stick forward, point, and let go to move."} ` +
      "Flick the right stick to turn. Reach out and grip to use doors and take things. A or X shows the plan, B or Y this menu.",
    steps: {
      pin: "Grip the pin with your free hand",
      knob: "Grip the knob with your free hand",
      squeeze: "Aim with your free hand, and hold a trigger",
      lay: "Hold it out over the fire, and pull a trigger",
    } as Record<string, string | undefined>,
  },
  phone: {
    section: "A phone as the nozzle",
    scan: "Scan this with the phone. It then aims, steps and squeezes for whoever is at the leading screen.",
    needsLan: "A phone can reach Muster only if it was started with --lan.",
    title: "Nozzle",
    hint: "Point the top edge of the phone at the fire.",
    noSensor: "Point it level at the screen, and tap Recentre. If the phone does not aim then, drag a finger instead.",
    needsHttps: "A phone aims only at an https:// address. Here, drag a finger instead.",
    recentre: "Recentre",
    controls: {
      use: "Take or use",
      pin: "Pull pin",
      forward: "Step closer",
      back: "Step back",
      left: "Turn left",
      right: "Turn right",
      lever: "Squeeze",
    },
  },
  screens: {
    title: "Screens",
    layout: "Room",
    layouts: {
      wall: "One screen",
      projectors: "Two projectors on one screen",
      driving: "Three screens, at −60°, 0° and +60°",
      cave: "Three walls at right angles",
    },
    stereo: "Stereo",
    stereos: {
      none: "None",
      "side-by-side": "Side by side",
      "top-bottom": "Top and bottom",
      anaglyph: "Red and cyan glasses",
      left: "Left eye",
      right: "Right eye",
    },
    sizes: {
      width: "Width of the picture (m)",
      height: "Height of the picture (m)",
      distance: "Its distance from the viewer (m)",
      middle: "Its middle above the floor (m)",
      upright: "The viewer's eyes above the floor (m)",
      eyes: "Eye distance (mm)",
      dip: "Look down, to see the floor (°)",
    },
    viewers: "Two tracked viewers, with one picture each",
    hint: "Put each window on its screen and press F11. Another computer opens the link.",
    windows: { front: "Front", leftEye: "Left eye", rightEye: "Right eye", left: "Left", right: "Right" },
    useThis: "Use this window",
    open: "Open a window",
    ordinary: "Make this an ordinary window again",
  },
  trackers: {
    title: "Trackers",
    none: "Muster listens for none. Start it with --dtrack PORT or --opentrack PORT.",
    port: (protocol: string, address: string, packets: number, malformed: number) =>
      `${protocol} on ${address}: ${packets} packets, of which ${malformed} were malformed.`,
    lost: "lost",
    uncalibrated: "tracked, and not yet calibrated",
    at: ([x, y, z]: number[]) => `${x.toFixed(2)} m to the right, ${y.toFixed(2)} m ahead, ${z.toFixed(2)} m high`,
    roles: { head: "Head", second_head: "Second viewer", nozzle: "Nozzle" },
    nobody: "None",
    calibrate: "Calibrate",
    eyes: "Its height above the floor there (m)",
    /** For a head, and for a nozzle. */
    steps: {
      centre: ["Be upright at the viewer's place.", "Hold the nozzle over the viewer's place."],
      forward: ["Move your head well toward the front screen.", "Move it well toward the front screen."],
      right: ["Go back, and then well to the right.", "Bring it back, and then well to the right."],
      down: ["Go back, and then duck.", "Bring it back, and then well down."],
      straight: ["Look level, and squarely at the front screen.", "Point it level, and squarely at the front screen."],
    },
    next: "It is there",
    done: "It is calibrated. Muster keeps that for next time.",
  },
  wiring: {
    title: "A real extinguisher as a gamepad",
    none: "Plug it into this computer, and squeeze its lever once.",
    steps: [
      "Put the pin in, and let the lever go.",
      "Pull the pin out.",
      "Squeeze the lever, and hold it.",
      "This browser now knows its pin and lever.",
    ],
    next: "Done",
    again: "Set it up again, with the pin in",
    unmoved: "Nothing changed. Try again.",
  },
} as const;

export const text = inLanguage(english, german);
