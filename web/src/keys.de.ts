// The keys of the scenario format, and what its lists hold, as labels in German. Files keep the English ones.
import { sentence } from "./figures.ts";

const table = `
acrolein Acrolein|after Danach|agent Löschmittel|aggression Drängen|aiming_aid Zielhilfe|altitude Höhe über dem Ellipsoid
ambient Umgebung|detonation_strength Stärke fremder Explosionen|federation Verbund
ambient_air Umgebungsluft|answer Richtige Antwort|area Fläche|asleep Schläft|assembly_point Sammelstelle
assembly_points Sammelstellen|at Position|at_least Mindestens|at_most Höchstens|at_once Sofort|atmosphere Raumluft
attack Angriff|attempts Versuche|autoignition_temperature Selbstentzündungstemperatur|base Sockelhöhe
blasts Explosionen|blocks Versperrt|breathing_height Atemhöhe|briefing Einweisung|building Gebäude
burning_for Brennt seit|burning_rate Abbrandrate|burst_temperature Bersttemperatur|busy Belegt
call_point Handfeuermelder|call_points Handfeuermelder|called Angefordert|capacity Kapazität|ceiling Decke
close Schließen|co CO|co2 CO₂|co2_yield CO₂-Ausbeute|co_yield CO-Ausbeute|coating Überzug|colour Farbe
condition Bedingung|conductive Leitet Strom|conductivity Wärmeleitfähigkeit|cone Kegel|contents Inhalt
cooking-oil Speiseöl|cooling Kühlung|count Anzahl|courage Mut|craters Krater|crew Besatzung|cue Hinweiston
cue_at Hinweiston bei|curiosity Neugier|damage Schäden|damage_table Schadenstabelle|dark Dunkel|data Daten
delay Verzögerung|demonstration Vorführung|density Dichte|depths Tiefen|detector Melder|detectors Melder
difficulty Schwierigkeit|discharge Spritzdauer|displacement Verdrängung|distances Abstände|do Aktion|door Tür
door_time Türzeit|doors Türen|dose Dosis|drift Abdrift|drive Fahrt|drives Fahrten|duration Dauer|effect Wirkung
elevation Höhenlage|emissivity Emissionsgrad|enters Betritt|entrance Zugang|escape Fluchtziel
european_classes Europäische Brandklassen|evacuate Räumungsanweisung|evacuation Für die Räumung
evaporation Verdampfung|event Ereignis|events Ereignisse|exercise Aufgabe|exit Ausgang|exits Ausgänge
extinction Extinktion|extinguisher Feuerlöscher|extinguisher_type Löscherart|extinguisher_types Löscherarten
extinguishers Feuerlöscher|facing Blickrichtung|familiar Ortskundig|family Familie|family_size Familiengröße
fan Ventilator|fans Ventilatoren|fds FDS|file Datei|final_pressure Enddruck|finish Oberfläche|fire Feuer|fires Feuer
flashing_green Grün blinkend|flashing_red Rot blinkend|flashing_yellow Gelb blinkend|flip Spiegeln|floor Geschoss
floors Geschosse|flow Volumenstrom|follow Folgen|for Für|from Von|fuel Brennstoff|fuel_cell Zellengröße
fuels Brennstoffe|gap Spalt|give_way Wartepflicht|go Fahren|goal Ziel|green Grün|group Gruppe|groups Gruppen
growth Wachstum|hand_tools Handwerkzeug|hbr HBr|hcho HCHO|hcl HCl|hcl_yield HCl-Ausbeute|hcn HCN
hcn_yield HCN-Ausbeute|head Signalgeber|head_height Kopfhöhe|heads Signalgeber|heat Hitze
heat_of_combustion Verbrennungswärme|height Höhe|held Gehalten|helpers Helfer|hf HF|holes Aussparungen
hrr Wärmefreisetzung|id ID|idle Ruhe|igniter Zündquelle|ignites Entzündet|ignition_temperature Zündtemperatur
ignition_time Zündzeit|image Bild|incapacitation Handlungsunfähigkeit|inner_walls Innenwände|isolated Abgesperrt
isolator Absperrung|isolators Absperrungen|item Gegenstand|item_type Gegenstandsart|item_types Gegenstandsarten
items Gegenstände|joins Verbindet|junction Kreuzung|junctions Kreuzungen|keep Behalten|kind Art|knows Kennt
label Beschriftung|labels Etiketten|lat_lon Breite, Länge|layer_height Schichthöhe|layout Anordnung
leakage Undichtheit|left_hand Linksverkehr|letters Buchstaben|lift Aufzug|lifts Aufzüge|lining Bekleidung
liquid Flüssigkeit|load Brandlast|look Aussehen|lower_temperature Untere Temperatur|mass Masse|material Baustoff
materials Baustoffe|mesh 3D-Modell|mesh_part Modellteil|meshes 3D-Modelle|movement Bewegung|neighbour Nachbargebäude
neighbours Nachbargebäude|network Straßennetz|nitric_oxide Stickstoffmonoxid|no2 NO₂|o2 O₂|objective Lernziel
objectives Lernziele|obscuration Trübung|obstacle Hindernis|obstacles Hindernisse|offered Vorhanden|offset Versatz
on An|open_to Offen zu|optical_density Optische Dichte|out Draußen|outdoor Im Freien|outer_walls Außenwände
outline Umriss|part Teil|parts Teile|path Lauflinie|patience Geduld|peak Höchstwert
pedestrians_per_hour Fußgänger je Stunde|people Personen|pilot Zündflamme|pool_constant Lachenkonstante
porosity Porosität|power Leistung|preempt Vorrang|preparation Vorbereitung|present Vorhanden|pressure Druck
pressurising Druckaufbau|profile Profil|program Programm|programs Programme|pushing Drängeln|radiation Strahlung
radiative_fraction Strahlungsanteil|railings Geländer|rate Rate|rating Löschvermögen|react Reaktion|rect Rechteck
red_yellow Rot-Gelb|refuge Sicherer Bereich|repeat Wiederholen|response Ansprechen|role Rolle|room Raum|rooms Räume
round Rund|route Weg|rti RTI|say Sagen|scale Maßstab|scenario Szenario|scenery Kulisse|seconds Sekunden
self_closing Selbstschließend|shape Form|show Zeigen|sign Schild|signs Schilder|sill Brüstung|size Größe|smoke Rauch
smoke_colour Rauchfarbe|so2 SO₂|solid Feststoff|soot_yield Rußausbeute|source Quelle|spacing Abstand
specific_heat Wärmekapazität|speed Tempo|split Teilen|spread_rate Ausbreitung
spread_temperature Ausbreitungstemperatur|sprinklers Sprinkler|stage Phase|stages Phasen|stair Treppe
stair_speed Tempo auf Treppen|stairs Treppen|stamp Zeitstempel|standing Stehend|starts Startorte|state Zustand
states Zustände|step Schritt|strays Nachzügler|streets Straßen|strength Stärke|structure Bauweise|supply Zufuhr
surface Oberfläche|sweep Kontrollieren|sweeps Kontrolliert|take Nehmen|target Ziel|teacher Lehrkraft
temperature Temperatur|tenability Grenzwerte|texture Textur|textures Texturen|then Dann|thickness Dicke|through Durch
throw Wurfweite|time Zeit|time_to_peak Zeit bis zum Höchstwert|time_to_stop_line Zeit bis zur Haltlinie
timings Zeiten|to Nach|training Löschübung|transfer_time Umsetzzeit|transition Übergang|trial Durchgang
trials Durchgänge|turn Drehung|type Art|uncalled Nicht angefordert|until Bis|us_classes US-Brandklassen|use Nutzung
vehicle Fahrzeug|vehicles_per_hour Fahrzeuge je Stunde|velocity Geschwindigkeit|visibility Sichtweite
visibility_factor Sichtfaktor|voids Lufträume|wait Warten|waive Aussetzen|wall Wand|walls Wände|when Wenn|width Breite
window Fenster|windows Fenster|with Mit|within Binnen|yellow Gelb|yellow_at Gelb bei|zone Alarmbereich
zones Alarmbereiche`;

const labels = new Map(
  table.split(/[|\n]/).map((entry) => [entry.slice(0, entry.indexOf(" ")), entry.slice(entry.indexOf(" ") + 1)]),
);

/** One that is missing here is the same word in both languages, or new. */
export const keyInGerman = (key: string): string => labels.get(key.replaceAll(" ", "_")) ?? sentence(key);
