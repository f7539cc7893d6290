// What the shipped scenarios and catalogues say, in German: a line of English, and then its translation.

const table = `
Explosion in the laboratory
Explosion im Labor
It is a busy morning in the Chemistry Institute. If the alarm sounds, leave by a way that is clear of smoke. In the print room, put a small fire out first if you safely can. As a warden, sweep the second floor's offices before you go.
Im Chemischen Institut herrscht Betrieb. Nehmen Sie beim Alarm einen rauchfreien Weg ins Freie. Löschen Sie im Druckerraum zuerst einen kleinen Brand, wenn das gefahrlos geht. Als Räumungshelfer kontrollieren Sie vorher die Büros im zweiten Stock.
Your first drill
Ihre erste Übung
You are upstairs in a small office. Look around and try walking. When the alarm sounds, open the door and follow the green signs down the stairs and out. It takes two minutes, and nothing can go wrong.
Sie sind oben in einem kleinen Büro. Sehen Sie sich um und gehen Sie ein paar Schritte. Öffnen Sie beim Alarm die Tür und folgen Sie den grünen Schildern die Treppe hinab ins Freie. Das dauert zwei Minuten, und nichts kann schiefgehen.
Care home at night
Pflegeheim bei Nacht
The alarm is sounding in the west wing upstairs. Wake whoever sleeps there, and lead them through the fire door to the east wing, or out.
Im Westflügel oben ertönt der Alarm. Wecken Sie, wer dort schläft, und führen Sie alle durch die Brandschutztür in den Ostflügel oder ins Freie.
One classroom
Ein Klassenzimmer
Follow the crowd
Der Menge folgen
You are a visitor in a conference centre that you do not know, and there are no signs. The people around you work here. When the alarm sounds, go with them. Each attempt starts in another room.
Sie sind zu Gast in einem fremden Tagungszentrum ohne Schilder. Die Leute um Sie herum arbeiten hier. Gehen Sie beim Alarm mit ihnen. Jeder Versuch beginnt in einem anderen Raum.
Follow the leader
Der Leitung folgen
Your group is on a tour of an archive with no signs. When the alarm sounds, stay with the leader and leave by the same door. The commander reads the escape plan, tells the others what to do, and leaves nobody behind.
Ihre Gruppe besichtigt ein Archiv ohne Schilder. Bleiben Sie beim Alarm bei der Leitung und nehmen Sie dieselbe Tür. Die Leitung liest den Fluchtplan, sagt den anderen, was zu tun ist, und lässt niemanden zurück.
Follow the escape plan
Dem Fluchtplan folgen
You wake alone in a hotel whose exit signs have failed. When the alarm sounds, read the escape plan and take the way that it shows. Each attempt starts in another room.
Sie erwachen allein in einem Hotel, dessen Rettungszeichen ausgefallen sind. Lesen Sie beim Alarm den Fluchtplan und nehmen Sie den Weg, den er zeigt. Jeder Versuch beginnt in einem anderen Zimmer.
Fire on the High Street
Feuer in der High Street
You are in the library. When the alarm sounds, leave, and go to the green across the High Street. Cross at the signals.
Sie sind in der Bücherei. Gehen Sie beim Alarm hinaus und zur Wiese jenseits der High Street. Queren Sie an der Ampel.
Fire in the staff lounge
Feuer im Pausenraum
You are at work on an ordinary morning. When the alarm sounds, leave the building. Keep out of smoke, even if that means a longer way, and leave no door open behind you.
Es ist ein gewöhnlicher Arbeitsmorgen. Verlassen Sie beim Alarm das Gebäude. Meiden Sie Rauch, auch wenn der Weg dann länger ist, und lassen Sie keine Tür hinter sich offen.
Office with an outside stair
Büro mit Außentreppe
You work upstairs. When the alarm sounds, leave the building. If your usual way out is shut, find another.
Sie arbeiten im Obergeschoss. Verlassen Sie beim Alarm das Gebäude. Ist Ihr gewohnter Weg versperrt, suchen Sie einen anderen.
Primary school
Grundschule
A pupil is still in the library. Find them, call them (C), and lead them to the playground.
Ein Kind ist noch in der Bücherei. Finden Sie es, rufen Sie es (C) und führen Sie es auf den Schulhof.
Science building
Haus der Naturwissenschaften
It is mid-morning in the Science building, and the fire alarm is about to sound. Leave by the quickest safe way: follow the green exit signs, take the stairs and not the lifts, and go on to an assembly point.
Es ist Vormittag im Haus der Naturwissenschaften, und gleich ertönt der Feueralarm. Nehmen Sie den schnellsten sicheren Weg: den grünen Rettungszeichen nach, über die Treppe statt mit dem Aufzug, und weiter zu einer Sammelstelle.
Explosion in the workshop
Explosion in der Werkstatt
You are at work in a small factory. If something happens, leave by any safe way, and keep clear of smoke and of what is damaged. As a responder, free those who cannot get out.
Sie arbeiten in einer kleinen Fabrik. Geschieht etwas, gehen Sie auf einem sicheren Weg hinaus und meiden Sie Rauch und Schäden. Als Einsatzkraft befreien Sie, wer nicht hinauskann.
Yellow light experiment
Versuch zum Gelblicht
Drive straight ahead at 50 km/h, and obey the signals. You are put back at the start after each trial.
Fahren Sie mit 50 km/h geradeaus und beachten Sie die Ampeln. Nach jedem Durchgang werden Sie an den Start zurückgesetzt.

Waste bin in an office
Abfalleimer im Büro
A waste bin has caught fire in the corner of your office. Raise the alarm, choose an extinguisher by its label, and keep the door behind you. Pull the pin, aim at the base, squeeze and sweep. Then watch in case it relights.
In der Ecke Ihres Büros brennt ein Abfalleimer. Geben Sie Alarm, wählen Sie einen Löscher nach seinem Etikett und behalten Sie die Tür im Rücken. Entsichern, auf den Brandherd zielen, drücken und schwenken. Achten Sie dann auf Rückzündung.
A small fire, and the door is behind me.
Ein kleines Feuer, und die Tür ist hinter mir.
First the alarm.
Zuerst der Alarm.
Paper is class A, so water. Pull the pin.
Papier ist Brandklasse A, also Wasser. Sicherung ziehen.
Start two to three metres away.
Aus zwei bis drei Metern beginnen.
Aim at the base, squeeze and sweep.
Auf den Brandherd zielen, drücken und schwenken.
Keep facing it. It may relight.
Im Blick behalten. Es kann sich neu entzünden.
Gas flame in a boiler room
Gasflamme im Heizraum
Gas is burning at a joint on the boiler. Raise the alarm. Gas that burns is safer than gas that collects unburnt, so find the valve before you think of an extinguisher. Then deal with whatever the flame has lit.
An einer Verschraubung des Kessels brennt Gas. Geben Sie Alarm. Brennendes Gas ist sicherer als Gas, das sich unverbrannt sammelt: Suchen Sie also den Hahn, bevor Sie an einen Löscher denken. Löschen Sie dann, was die Flamme entzündet hat.
That is gas. If I only put the flame out, the room fills with it.
Das ist Gas. Lösche ich nur die Flamme, füllt es den Raum.
Then the valve.
Dann der Hahn.
The flame goes out by itself. See that nothing else has caught.
Die Flamme erlischt von selbst. Nachsehen, ob sonst etwas brennt.
Fryer in a kitchen
Fritteuse in der Küche
The oil in the deep fryer is alight. Raise the alarm, and read the labels: only one of these extinguishers is meant for cooking oil. Stand well back, lay the agent on the oil, and empty the extinguisher.
Das Öl in der Fritteuse brennt. Geben Sie Alarm und lesen Sie die Etiketten: Nur einer dieser Löscher ist für Speiseöl gedacht. Halten Sie Abstand, legen Sie das Löschmittel auf das Öl und entleeren Sie den Löscher.
Burning oil. Water would throw it across the room.
Brennendes Öl. Wasser würde es durch den Raum schleudern.
Oil is class F, or K in the US, so wet chemical.
Öl ist Brandklasse F, in den USA K, also der Fettbrandlöscher.
Stay two metres back.
Zwei Meter Abstand halten.
Lay it on the oil, and go on after the flames are out.
Auf das Öl legen und weitermachen, auch wenn die Flammen aus sind.
Leave the fryer to cool.
Die Fritteuse abkühlen lassen.
Solvent in a chemistry lab
Lösemittel im Chemielabor
A tray of solvent is burning on the bench, and a spray can stands beside it. Raise the alarm, and choose an extinguisher that is meant for liquids. Sweep from the near edge to the far one.
Auf dem Labortisch brennt eine Schale Lösemittel, daneben steht eine Spraydose. Geben Sie Alarm und wählen Sie einen Löscher für Flüssigkeiten. Löschen Sie von vorn nach hinten.
A burning liquid. Water would spread it.
Eine brennende Flüssigkeit. Wasser würde sie verteilen.
Class B. CO2 leaves nothing on the bench.
Brandklasse B. CO₂ hinterlässt nichts auf dem Tisch.
It does not reach far, so go nearer than with water.
Es reicht nicht weit, also näher heran als mit Wasser.
Sweep from the near edge to the far one.
Von vorn nach hinten löschen.
CO2 does not cool, so keep watching.
CO₂ kühlt nicht, also weiter beobachten.
Pan in the wind
Brandwanne im Wind
A pan of fuel is burning in the yard. Raise the alarm, and see which way the flames lean. Attack with the wind at your back, and sweep from the near edge to the far one. This powder extinguisher has a knob to strike after the pin.
Im Hof brennt eine Wanne mit Kraftstoff. Geben Sie Alarm und sehen Sie, wohin sich die Flammen neigen. Greifen Sie mit dem Wind im Rücken an, von vorn nach hinten. Bei diesem Pulverlöscher ist nach dem Entsichern ein Knopf zu schlagen.
The flames lean away from me, so the wind is at my back.
Die Flammen neigen sich von mir weg, der Wind kommt also von hinten.
Class B, so powder. Pin, knob, and wait for the pressure.
Brandklasse B, also Pulver. Sicherung, Knopf, auf den Druck warten.
The pan is still hot.
Die Wanne ist noch heiß.
Cabinet in a server room
Schrank im Serverraum
Flames are coming from a server cabinet, and it is still live. Raise the alarm, switch the power off, and choose an extinguisher that is safe on electrical equipment.
Aus einem Serverschrank schlagen Flammen, und er steht noch unter Spannung. Geben Sie Alarm, schalten Sie den Strom ab und wählen Sie einen Löscher, der an elektrischen Geräten sicher ist.
The cabinet is live.
Der Schrank steht unter Spannung.
Then the power.
Dann der Strom.
CO2 does not conduct, and spares the other equipment.
CO₂ leitet nicht und schont die anderen Geräte.
Aim at where the flames start.
Dorthin zielen, wo die Flammen beginnen.
Hot cables may relight.
Heiße Kabel können sich neu entzünden.
Fire behind the lounge door
Feuer hinter der Tür des Pausenraums
You smell smoke, and the light in the lounge is flickering. Look before you act. An extinguisher is for a fire no bigger than a waste bin. Whatever you decide, raise the alarm, and keep the smoke out of the corridor.
Sie riechen Rauch, und im Pausenraum flackert es. Sehen Sie hin, bevor Sie handeln. Ein Löscher ist für ein Feuer bis zur Größe eines Abfalleimers. Wie Sie auch entscheiden: Geben Sie Alarm und halten Sie den Rauch aus dem Flur.
The flames reach the ceiling. That is too big for an extinguisher.
Die Flammen reichen bis zur Decke. Das ist zu groß für einen Löscher.
Close the door on it.
Die Tür schließen.
Raise the alarm.
Alarm geben.
Leave and stay out.
Hinausgehen und draußen bleiben.
`;

// biome-ignore format: a few to a line read best
const names = {
  Residents: "Bewohner", Staff: "Personal", Firefighters: "Feuerwehr", Guide: "Führung", Readers: "Lesende",
  Visitors: "Besuch", Pupils: "Schulkinder", Students: "Studierende", Storekeepers: "Lagerpersonal",
  "Waste bin": "Abfalleimer", "Paper basket": "Papierkorb", "Rubbish bags": "Müllsäcke", "Cardboard box": "Karton",
  "Stack of pallets": "Palettenstapel", "Dry Christmas tree": "Trockener Weihnachtsbaum", "Deep fryer": "Fritteuse",
  "Pan of oil": "Topf mit Öl", "Pan of heptane": "Wanne mit Heptan", Television: "Fernseher",
  "Cable trays": "Kabeltrassen", "Electrical cabinet": "Schaltschrank", Armchair: "Sessel",
  "Padded chair": "Polsterstuhl", "Stack of chairs": "Stuhlstapel", Bed: "Bett", Desk: "Schreibtisch",
  Cubicle: "Arbeitskabine", Shelves: "Regal", Wardrobe: "Kleiderschrank", Curtain: "Vorhang",
  "Server cabinet": "Serverschrank", "Gas boiler": "Gaskessel", "Leaking gas pipe": "Undichte Gasleitung",
  "Spray can": "Spraydose", "Tray of solvent": "Schale mit Lösemittel", "Wood crib, 13A": "Holzstapel, 13A",
  "Heptane tray, 55B": "Heptanwanne, 55B", "Cooking oil, 75F": "Speiseöl, 75F", "Fire blanket": "Löschdecke",
  "Carbon dioxide, 5 kg": "Kohlendioxid, 5 kg", "Foam, 6 litres": "Schaum, 6 Liter",
  "ABC powder, 6 kg": "ABC-Pulver, 6 kg", "ABC powder with a cartridge, 6 kg": "ABC-Pulver, Aufladelöscher, 6 kg",
  "Water, 6 litres": "Wasser, 6 Liter", "Wet chemical, 6 litres": "Fettbrandlöscher, 6 Liter",
};

const lines = table.split("\n").filter(Boolean);

export const german = new Map([
  ...Object.entries(names),
  ...lines.flatMap((line, index): [string, string][] => (index % 2 === 0 ? [[line, lines[index + 1]]] : [])),
]);
