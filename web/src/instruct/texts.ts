// What the client says to the instructor.
import { date, figure, sentence } from "../figures.ts";
import type { Gauge } from "../fire/gauges.ts";
import type { Tenability } from "../gen/scene_pb.ts";
import { inLanguage } from "../language.ts";
import { people, texts } from "../texts.ts";
import type { CommandKey, LobbyDoor, PastDrill } from "./answers.ts";
import type { Tool } from "./damaging.ts";
import { german } from "./texts.de.ts";

type Words = Record<string, string | undefined>;

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

const atMost = (count: number) => (count === 0 ? "0" : `at most ${count}`);

// A command or a key that is missing here goes by the server's name for it.
const commandNames: Words = {
  alarm: "Sound the alarm",
  open: "Open a door",
  close: "Close or unlock a door",
  lock: "Lock a door",
  place: "Place an obstacle",
  remove: "Take an obstacle away",
  lights: "Switch the lights off or on",
  breach: "Breach a wall or a floor",
  blast: "Set off a blast",
  ignite: "Start a fire",
  fan: "Start or stop a fan",
  add: "Add people",
  spray: "Have an operator attack a fire",
  isolate: "Switch power or gas off",
  relight: "Relight a fire",
  fail: "Make an extinguisher fail",
  wind: "Change the wind",
  aids: "Aiming aid or smoke",
  demonstrate: "Play the demonstration",
  dispatch: "Send an emergency vehicle",
  signal: "Override a junction",
  cue: "Sound a tone for drivers",
  mark: "Put a marker into the log",
};

const keyNames: Words = {
  target: "Door or window",
  "place target": "Obstacle",
  "remove target": "Obstacle",
  "ignite target": "What catches fire",
  "spray target": "What burns",
  "isolate target": "Item",
  "relight target": "Item",
  "fail target": "Extinguisher",
  "fan target": "Fan",
  "fan on": "Running",
  "add id": "Name of the group",
  count: "How many",
  at: "Position",
  evacuate: "Order to leave",
  ignites: "Starts fires",
  "breach outline": "Outline, in place of a radius",
};

const forms: Words = { box: "x, y, x, y of two corners", distribution: "a number, or “low to high”" };

const options: Record<string, string> = {
  now: "Now",
  time: "At a time",
  enters: "When a trainee enters a place",
  count: "When a count is reached",
  out: "People out",
  inside: "People inside",
  trainees_out: "Trainees out",
  trainees_inside: "Trainees inside",
  commanders: "Commanders",
  at_least: "At least",
  at_most: "At most",
};

export const english = {
  /** In the order of `Frame.State`. */
  states: ["Ready", "Running", "Paused", "Finished"],
  /** In the order of `Activity`. */
  activities: [
    "Has not set off",
    "On the way",
    "Trapped",
    "Arrived",
    "Out",
    "At the assembly point",
    "Gone",
    "Sheltered",
    "Has fallen",
    "Injured or overcome",
    "Being moved",
    "In a lift",
    "Helping someone",
    "Asleep",
    "Crawling",
  ],
  trainees: "Trainees",
  trainee: (id: string | number) => `Trainee ${id}`,

  start: "Start",
  resume: "Resume",
  pause: "Pause",
  reset: "Reset",
  resetQuestion: "Trainees are still inside. Reset the drill and send them back to their start?",
  speed: "Speed",
  factor: (factor: number) => `${factor}×`,
  speedHeld: "The drill runs in real time while a trainee is inside.",
  alarm: "Sound the alarm",
  alarmSince: (clock: string) => `Alarm at ${clock}`,
  alarmEverywhere: "Sound all zones",
  zones: "Alarm zones",
  soundZone: (zone: string) => `Sound the alarm in ${zone}`,
  sound: "Sound",
  sounding: "Sounding",
  time: "Drill time",
  inside: "Inside",
  trapped: "Trapped",
  out: "Out",
  sheltered: "Sheltered",
  injured: "Injured",
  allOut: "Everyone is out.",
  allSafe: "Everyone is out or sheltered.",
  refuge: "Refuge",
  stillInside: (count: number) => `The drill ended with ${people(count)} inside.`,
  exits: "Out by exit",
  legend: "Legend",
  closedDoor: "Closed door",
  lockedDoor: "Locked door",
  events: "Recent events",
  noEvents: "Nothing has happened yet.",
  invite: "Trainees' link",
  copy: "Copy",
  copied: "Copied",
  views: { orbit: "3D", plan: "Plan" },
  floors: "Floors",
  wholeBuilding: "Whole building",
  follow: "Follow",
  followTitle: "Follow a person",
  personNumber: "Person's number",
  personRange: (last: number) => `Number, 0 to ${last}`,
  person: (id: number) => `Person ${id}`,
  stopFollowing: "Stop following",
  following: "Following",
  eyes: "Through their eyes",
  notThere: "Not in the drill at this moment",
  hint: (view: "orbit" | "plan", locks: boolean, burns: boolean) =>
    [
      view === "orbit" ? "Drag to turn · right-drag to move" : "Drag to move",
      "scroll to zoom",
      locks
        ? `click a door to lock it${burns ? ", an item to light it" : ", a person to follow"}`
        : "click a person to follow",
    ].join(" · "),
  lock: (door: string) => `Lock ${door}`,
  unlock: (door: string) => `Unlock ${door}`,
  followPerson: (id: number, name: string | null) => `Follow ${name || `person ${id}`}`,

  panel: "Panel",
  tabs: { overview: "Overview", class: "Class", actions: "Actions" },
  tab: (name: string, count = 0) => (count > 0 ? `${name} (${count})` : name),
  attempt: (number: number, planned = 0) =>
    number <= planned ? `Attempt ${number} of ${planned}` : `Attempt ${number}`,
  date,
  sentence,
  cancel: "Cancel",
  choose: "Choose…",
  remove: "Remove",
  search: "Find a name or role",
  endQuestion: "Trainees are still inside. End this attempt? Its recording is kept.",
  problem: "The drill is paused, because it cannot be recorded.",
  problemRetry: "Try again",
  whatNext: "What next",
  nobodyInside: "Nobody else can get out.",
  nextAttempt: "Next attempt",
  debrief: "Debrief",
  debriefHint: "Pauses the drill, and replays it for everyone",
  openDebrief: "Open the debrief",
  report: "Report",
  writingReport: "Writing the report…",
  commandName: (name: string) => commandNames[name] ?? sentence(name),

  fire: {
    section: "Fire",
    itemName: (type: string, id: string) => `${type || "Fire"} “${id}”`,
    linings: "The lining",
    item: "What catches fire",
    ask: "Light it…",
    ignite: (item: string) => `Set fire to: ${item}`,
    title: "Start a fire?",
    catchesNow: "It catches fire at once. This cannot be undone, except by a reset.",
    catchesLater: "It burns as soon as the drill runs. This cannot be undone, except by a reset.",
    confirm: "Start the fire",
    fan: (id: string, running: boolean) => `Fan ${id}: ${running ? "running" : "stopped"}`,
    switchFan: (id: string, running: boolean) => `${running ? "Stop" : "Start"} the fan ${id}`,
    stop: "Stop",
    off: "stop",
    overlay: "Overlay",
    gauges: { smoke: "Smoke", temperature: "Temperature", visibility: "Visibility", dose: "Dose" },
    key: "Key of the overlay",
    figure,
    measures: (gauge: Gauge, { headHeight }: Tenability) =>
      ({
        temperature: `Temperature (°C) at head height, ${figure(headHeight)}\u00a0m`,
        visibility: `Visibility (m) at head height, ${figure(headHeight)}\u00a0m`,
        dose: "Toxic or heat dose (FED)",
      })[gauge],
    limits: (gauge: Gauge, { temperature, visibility, dose, incapacitation, breathingHeight }: Tenability) =>
      ({
        temperature: `Untenable above ${figure(temperature)} °C.`,
        visibility: `Untenable below ${figure(visibility)} m.`,
        dose: `The limit is ${figure(dose)}, and people fall at ${figure(incapacitation)}. An upright adult breathes at ${figure(breathingHeight)} m.`,
      })[gauge],
  },

  damage: {
    title: "Damage",
    tools: { breach: "Breach", blast: "Blast" },
    radius: "Radius (m)",
    strength: "Strength",
    ofStrength: (strength: string) => `strength ${strength}`,
    through: "Through",
    marks: { breach: "Hole", missingFloor: "No floor", rubble: "Rubble", blockingRubble: "Blocking rubble" },
    sound: "Sound of damage",
    hints: {
      breach: "Click a wall or a floor to breach it · only a reset repairs it · Esc to stop",
      blast: "Click where the blast goes off · only a reset repairs it · Esc to stop",
    },
    tip: (tool: Tool, surface: string) =>
      tool.kind === "blast" ? `Blast of strength ${tool.strength}` : `Breach the ${surface}`,
  },

  startPage: {
    first: "New here?",
    firstHint: "Learn to walk, open doors and follow the signs, in two minutes.",
    firstAction: "Take your first drill",
    facts: (floors: number, exits: number, occupants: number) =>
      [counted(floors, "floor"), counted(exits, "exit"), ...(occupants > 0 ? [people(occupants)] : [])].join(" · "),
    walk: "Walk it yourself",
    walkHint: "Stand inside when the alarm goes off, and find your way out.",
    fightHint: "Face the fire, and decide what to do.",
    station: "Station mode",
    stationHint: "A queue takes turns at this screen.",
    superviseHint: "Demonstrate, watch and intervene.",
    start: "Start from",
    invite: "Invite a class",
    inviteHint: "Show a code on the projector, for laptops and phones to join by.",
    instruct: "Run the drill as instructor",
    instructHint: "Watch everyone leave, lock doors and make announcements.",
    small: "A supplement to real drills, not a replacement.",
  },

  scenarios: {
    title: "Scenarios",
    training: "Extinguisher training",
    evacuation: "Evacuation drills",
    add: "Add your own file…",
    draw: "Your own building",
    edit: "Edit",
    editNamed: (name: string) => `Edit ${name}`,
    added: (file: string) => `${file} is now among the scenarios.`,
    tooLarge: (file: string) => `${file} is larger than 64 MB, which no scenario may be.`,
    own: "Yours",
    exercise: (attempts: number) => `Exercise, ${counted(attempts, "attempt")}`,
    current: "Open now",
    open: "Open",
    openNamed: (name: string) => `Open ${name}`,
  },

  past: {
    title: "Past drills",
    none: "Each drill is recorded, and listed here with its debrief and its report.",
    facts: ({ started, attempt, parent, duration_s, attendees }: PastDrill) =>
      [
        date(started),
        `attempt ${attempt}${parent ? ", taken up again" : ""}`,
        `${texts.clock(duration_s)} long`,
        counted(attendees.length, "attendee"),
      ].join(" · "),
    current: "This attempt",
    cutOff: "Cut off",
    cannotResume: "Another version of Muster made it, so it can be watched but not resumed.",
    unreadable: "Cannot be read",
    older: (count: number) => `Show older drills (${count})`,
  },

  papers: {
    open: "Record and export",
    title: "Record and export",
    openReport: "Open the report",
    files: {
      report: "Save the report",
      "trainees.csv": "Trainees (CSV)",
      "people.csv": "Everyone (CSV)",
      "events.csv": "Events (CSV)",
      "margins.csv": "Rooms' margins (CSV)",
      "rooms.csv": "Rooms' air (CSV)",
      "signals.csv": "Signals (CSV)",
      "driving.csv": "Driving (CSV)",
      "trials.csv": "Trials (CSV)",
    },
    record: "Drill record",
    recordHint: "What you write here goes into the report, and is saved as you type.",
    saving: "Saving…",
    saved: "Saved.",
    unsaved: (why: string) => `Not saved: ${why}`,
    fields: {
      conducted_by: "Conducted by",
      notified_by: "How people were notified",
      staff: "Staff taking part",
      conditions: "Conditions simulated",
      problems: "Problems",
      weather: "Weather",
    },
    action: (number: number) => `Action ${number}`,
    actionFields: { what: "Action to take", owner: "Owner", due: "By when" },
    addAction: "Add an action",
    eraseTitle: "Erase a name",
    eraseHint: "The name leaves this recording for good, and the results stay under a number.",
    eraseWhom: "Name to erase",
    eraseQuestion: (name: string) => `Erase “${name}” from this recording? This cannot be undone.`,
    erase: "Erase",
    erased: "The name is erased. Other recordings, and files that you saved before, may still hold it.",
  },

  lobby: {
    proceed: "Go to the drill",
    qr: "QR code of the trainees' link",
    directions: "How to join",
    scan: "Scan this with your phone, or open",
    address: "Address",
    type: "and type this code",
    code: "Join code",
    certificate: "If the browser warns about the certificate, go on only if its SHA-256 fingerprint is",
    door: "Address for",
    doorName: ({ secure, interface: network, address }: LobbyDoor, plainToo: boolean) =>
      `${!plainToo ? "Everyone" : secure ? "Headsets" : "Phones and laptops"}: ${address}${network && ` (${network})`}`,
    close: "Close the door",
    open: "Open the door",
    closed: "The door is closed",
    closedHint: "Nobody new can join. Whoever has joined can still come back.",
    renew: "New code",
    renewHint: "The old code and link stop working. Whoever has joined stays.",
    help: "Nobody can connect?",
    localTitle: "Only this computer can join",
    localHint: "To let phones and laptops in, stop Muster and start it again with",
    localLink: "Another window on this computer can join by this link:",
    arrivals: "Who has come",
    present: (count: number) => (count === 0 ? "Nobody yet." : `${people(count)} here`),
  },

  help: {
    reached: (count: number) =>
      `${counted(count, "other device")} got through, so this computer is set up right. Look at the devices that did not.`,
    unreached: "No other device has reached this computer yet.",
    closed: { title: "Open the door.", body: "It is closed, so newcomers are turned away." },
    sameNetwork: {
      title: "Use the same network.",
      body: "Each device must be on this computer's Wi-Fi, with mobile data and any VPN off. Type the whole address, from “http” to the last digit.",
    },
    otherAddress: {
      title: "Try another address.",
      body: "This computer is on several networks. Choose another under “Address for”.",
    },
    firewall: (port: number) => ({
      title: "Open the firewall.",
      body: `This computer must accept incoming connections on TCP port ${port}. Ask whoever looks after it, or use the command that fits:`,
    }),
    guestWifi: {
      title: "Get round guest Wi-Fi.",
      body: "Guest, hotel and campus networks often keep devices from seeing each other. Turn on a phone's hotspot, or bring a small router, and put this computer and every device on it. No internet is needed. The lobby then shows the new address.",
    },
    projector: "Projector only",
    projectorHint: "A drill needs no other device. It is recorded, debriefed and reported all the same.",
    volunteer: "A volunteer walks on this screen",
    watch: "The class watches the crowd",
  },

  seats: {
    title: "Who is here",
    none: "Nobody has joined yet.",
    code: (code: string) => `Join code ${code}`,
    showLobby: "Show the lobby",
    tally: (counts: [string, number][]) =>
      counts.map(([status, count]) => `${count} ${status.toLowerCase()}`).join(" · "),
    classMean: (seconds: number) => `The class's mean time out is ${texts.clock(seconds)}.`,
    away: "Disconnected",
    practising: "Practising",
    watching: "Watching",
    waiting: "Waiting",
    role: "Role",
    start: "Starting place",
    starts: "Starts",
    ownStart: "Their own choice",
    randomStart: "At random",
    startLater: "It applies from their next attempt.",
    attempts: "Attempts",
    remove: "Remove from the class",
    removeQuestion: (name: string) => `Remove “${name}”? To keep them out, also close the door in the lobby.`,
  },

  plans: {
    announce: "Announcement",
    words: "What to tell everyone",
    say: "Announce",
    said: (words: string) => `Announced: “${words}”`,
    evacuate: "Also an order to leave",
    timeline: "Timeline",
    compose: "Make something happen…",
    none: "Nothing is planned. Lock a door, block a way or add people: now, at a time, or when something happens.",
    ofScenario: (when: string) => `${when} · in the scenario`,
    fired: (clock: string) => `Happened at ${clock}`,
    unplan: (what: string) => `Remove “${what}”`,
    what: (command: string, details: string) => (details ? `${command}: ${details}` : command),
    when: (conditions: string[], time: number, after: number) =>
      conditions.length === 0
        ? `At ${texts.clock(time)}`
        : `${after > 0 ? `${after} s after` : "When"} ${conditions.join(" and ")}${time > 0 ? `, from ${texts.clock(time)}` : ""}`,
    enters: (place: string) => `a trainee enters ${place}`,
    nears: (seconds: number) => `the driver is ${seconds} s from a stop line`,
    count: (whom: string, place?: string, least?: number, most?: number) => {
      const bounds = [least === undefined ? [] : `at least ${least}`, most === undefined ? [] : atMost(most)];
      return `the number of ${options[whom]?.toLowerCase() ?? whom}${place ? ` (${place})` : ""} is ${bounds.flat().join(" and ")}`;
    },

    title: "Make something happen",
    command: "What",
    keyName: (command: string, { name, unit }: CommandKey) =>
      (keyNames[`${command} ${name}`] ?? keyNames[name] ?? sentence(name)) + (unit ? ` (${unit})` : ""),
    keyHint: (command: string, { name, kind, lists, description }: CommandKey) => {
      if (name === "target")
        return command === "place" ? "Its id in the scenario. One that is absent may be missing from the list." : "";
      const form = kind === "point" && lists > 0 ? "x, y; x, y" : forms[kind];
      return sentence(description.replaceAll("`", "")) + (form ? `. Type ${form}` : "");
    },
    opening: (id: string, window: boolean, exit: boolean) => id + (window ? " (window)" : exit ? " (exit)" : ""),
    booleans: [
      { id: "true", name: "Yes" },
      { id: "false", name: "No" },
    ],
    usual: "As usual",
    more: "More settings",
    planFloor: "Floor on the plan",
    pickDoor: "Click a door to choose it.",
    pickPoint: "Click the place.",
    timing: {
      kind: "When",
      time: "Drill time",
      place: "Room or floor",
      count: "Count of",
      bound: "Is",
      number: "Number",
      after: "Then wait (s)",
    },
    timeHint: "Minutes and seconds from the start",
    options,
    doNow: "Do it now",
    plan: "Add to the timeline",
  },
} as const;

export const text = inLanguage(english, german);
