# German phrases that raise an alarm at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses any phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to a routine file in training/.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.
#
# "Gas", "brand" and "lek" never stand alone in a rule. Speech is judged while it is still coming in, and gasolie,
# brandstof and lekker all begin that way. By sound, "gaz" is also "gas", and "Leck" is the river Lek.

fillers: [äh, ähm, also, hier, da, jetzt, gerade, eben, plötzlich, wohl, doch, noch, auch, schon, wieder, ganz, sehr, stark,
  total, ziemlich, irgendwie, übrigens, mal, uns]

alarms:
  gas:
    - (Gasleck|Gasaustritt|Gasgeruch|Gaswolke|Gasalarm|Gasleckage|Gassirene|Giftwolke)
    - (rieche|riecht|riechen|roch|stinkt) ... Gas
    - Gas (ist)? (tritt aus|austritt|ausgetreten|entweich*|entwichen|strömt|ausgeströmt|gerochen|gemessen)
    - (tritt|strömt|kommt) Gas (aus|raus)
    - (entweicht|verlieren|verliert|messen) Gas
    - Gas (im|in der) (Steuerhaus|Maschinenraum|Pumpenraum|Vorschiff|Achterschiff|Wohnung|Kajüte|Küche|Kombüse|Luft)
    - (Steuerhaus|Maschinenraum|Pumpenraum|Vorschiff|Achterschiff|Wohnung|Kajüte|Küche|Kombüse|Raum) (steht|ist) (voll|voller) Gas
    - (Gasflasche|Gasleitung|Gaspendelleitung) ... (undicht|gerissen|leckt|zischt)
    # A class 2 substance with a word for escaping, in either order
    - (Propan|Butan|Isobutan|LPG|LNG|Flüssiggas|Erdgas|Flüssigerdgas|Methan|Ammoniak|Klasse 2|Klasse zwei) ... (tritt aus|austritt|ausgetreten|entweich*|entwichen|strömt|ausgeströmt|leckt|ein Leck|Leckage|undicht|zischt|riech*|stinkt|Produktaustritt)
    - (Ethylen|Ethylenoxid|Propylen|Butadien|Isobuten|Vinylchlorid|Kohlendioxid|CO2|Chlor|Wasserstoff|Schwefelwasserstoff) ... (tritt aus|austritt|ausgetreten|entweich*|entwichen|strömt|ausgeströmt|leckt|ein Leck|Leckage|undicht|zischt|riech*|stinkt|Produktaustritt)
    - (tritt|Austritt|entweich*|strömt|leckt|ein Leck|Leckage|undicht|zischt|riech*|stinkt|Geruch) ... (Propan|Butan|Isobutan|LPG|LNG|Flüssiggas|Erdgas|Flüssigerdgas|Methan|Ammoniak|Klasse 2|Klasse zwei)
    - (tritt|Austritt|entweich*|strömt|leckt|ein Leck|Leckage|undicht|zischt|riech*|stinkt|Geruch) ... (Ethylen|Ethylenoxid|Propylen|Butadien|Isobuten|Vinylchlorid|Kohlendioxid|CO2|Chlor|Wasserstoff|Schwefelwasserstoff)
    - (verlieren|verliert) (Propan|Butan|Isobutan|LPG|LNG|Flüssiggas|Erdgas|Flüssigerdgas|Methan|Ammoniak|Klasse 2|Klasse zwei|Ethylen|Ethylenoxid|Propylen|Butadien|Isobuten|Vinylchlorid|Kohlendioxid|CO2|Chlor|Wasserstoff|Schwefelwasserstoff)
    - (undicht|Leckage|ein Leck|Leck am|gerissen|geplatzt) ... (und|ist|haben) ... (Propan|Butan|Flüssiggas|Ammoniak|Ethylen|Propylen|Butadien|Vinylchlorid)
    - (Propan|Butan|Isobutan|LPG|LNG|Flüssiggas|Erdgas|Flüssigerdgas|Methan|Ammoniak|Klasse 2|Klasse zwei) (Leck|Geruch|Wolke|Alarm|läuft aus|kommt raus)
    - (Ethylen|Ethylenoxid|Propylen|Butadien|Isobuten|Vinylchlorid|Kohlendioxid|CO2|Chlor|Wasserstoff|Schwefelwasserstoff) (Leck|Geruch|Wolke|Alarm|läuft aus|kommt raus)
    # Vapour, smells, meters, valves, frost and symptoms
    - (Dämpfe|Benzindämpfe|Benzindampf|Benzingeruch|Dampfwolke|Schwaden|Dampf aus|zischt|zischen|bläst ab)
    - (faule|faulen) (Eier|Eiern)
    - (stechender|stechenden|komischer|komischen|süßlicher|beißender|chemischer|seltsamer) (Geruch|Gestank)
    - (riecht|rieche|stinkt) ... (chemisch|Chemie|Benzin|Benzol|Ladung|komisch|süßlich)
    - (weiße|gelbe|weißer) (Wolke|Fahne)
    - (Gaswarner|Gaswarngerät|Gaswarnanlage|Gasmelder|Warngerät|Messgerät|Detektor) ... (piept|piepen|piepte|schlägt an|schlägt aus|ausgelöst|geht los|heult)
    - Prozent UEG
    - (Ventil|Sicherheitsventil|Überdruckventil) ... (bläst|pfeift|abblasen)
    - (Flansch|Leitung|Rohr|Schieber) (ist)? vereist
    - (Reif|Eis) (am|auf dem|an der|auf der) (Flansch|Rohr|Leitung)
    - (Augen brennen|Augen tränen|brennen die Augen|tränen die Augen)
  danger:
    - (Notfall|Notruf|Seenot|Lebensgefahr|Hilfe Hilfe|zu Hilfe|Notarzt|Krankenwagen|Rettungswagen)
    - (brauchen|rufen Sie|ruf|schicken Sie) (die|einen) (Feuerwehr|Arzt)
    # Fire and explosion
    - (Feuer|Brand|Rauch) (an Bord|an Deck|ausgebrochen)
    - (Feuer|Brand|Rauch|brennt) (im|in der) (Steuerhaus|Maschinenraum|Pumpenraum|Vorschiff|Achterschiff|Wohnung|Kajüte|Küche|Kombüse)
    - (Feuer Feuer|haben Feuer|Hilfe Feuer|Feuer gefangen|es brennt|brennt es|wir brennen|Flammen|Stichflamme|lichterloh)
    - (Schiff|Motor|Generator|Steuerhaus|Maschinenraum|Pumpenraum|Vorschiff|Achterschiff|Wohnung|Kajüte|Küche|Kombüse) brennt
    - (qualmt|Qualm|es raucht|raucht es|Rauch aus|schwarzer Rauch|voller Rauch|Brandgeruch|verschmort|Rauchentwicklung)
    - (Feueralarm|Rauchmelder) (geht|ausgelöst|hat ausgelöst)
    - (Explosion|explodiert|Verpuffung|Riesenknall|in die Luft geflogen|in die Luft gegangen)
    # In the water, or missing
    - (über Bord|ertrinkt|ertrunken|spurlos verschwunden|wird vermisst)
    - (ins Wasser|in den Rhein|in den Kanal|ins Hafenbecken|in den Tank) (gefallen|gestürzt)
    - (Mann|Person|Mensch|Matrose|Kind|jemand|einer) (liegt|treibt|ist)? im Wasser
    # Collision, grounding and sinking
    - (Kollision|kollidiert|Zusammenstoß|zusammengestoßen|gerammt|Havarie|havariert|Grundberührung|festgefahren|aufgelaufen|auf Grund gelaufen)
    - (gegen|ins) (die|das|den|ein|eine)? (Brücke|Schleusentor|Tor|Pfeiler|Kaimauer|Spundwand|Buhne|Steiger|Schiff|Sportboot) (gefahren|gekracht|geknallt|geprallt)
    - (Brücke|Schleusentor|Tor|Pfeiler|Kaimauer|Spundwand|Buhne|Steiger|Schiff|Sportboot) (erwischt|angefahren|gestreift)
    - (wir sinken|Schiff sinkt|Schiff ist gesunken|saufen ab|säuft ab|Wassereinbruch|Schlagseite|kentern|gekentert|leckgeschlagen)
    - (machen|macht) (wir)? (vorne|hinten)? Wasser
    - (Steuerhaus|Maschinenraum|Pumpenraum|Vorschiff|Achterschiff|Wohnung|Kajüte|Küche|Kombüse|Vorpiek|Schiff) (läuft voll|steht unter Wasser)
    # Injury
    - (verletzt|verletzte|verletzter|schwerverletzt|bewusstlos|ohnmächtig|zusammengebrochen|nicht ansprechbar|atmet nicht)
    - (Herzinfarkt|Herzstillstand|Schlaganfall|Stromschlag|blutet|voller Blut|verbrüht|verätzt|Wiederbelebung|Unfall an Bord|Unfall an Deck)
    - (Schmerzen|Druck) (in|auf) der Brust
    - (Hand|Bein|Fuß|Arm|Matrose|einer) (ist)? (eingeklemmt|gequetscht|gebrochen)
    # Out of control
    - (manövrierunfähig|steuerlos|Ruderausfall|Maschinenausfall|losgerissen|wir treiben|treiben wir|treiben ab|Anker hält nicht)
    - (Ruder|Ruderanlage|Steuerung|Maschine|Hauptmaschine|Motor|Antrieb) (ist)? (ausgefallen|reagiert nicht|blockiert|tot)
    - (kann|können) nicht (mehr)? (steuern|aufstoppen|ausweichen)
  leak:
    - (Leckage|undicht|undichte|ein Leck|tropft|sickert|verschüttet|übergelaufen|überfüllt|Produktaustritt|Ladungsaustritt)
    - Leck (im|am|in der|an der) (Tank|Flansch|Schlauch|Leitung|Pumpe|Schieber)
    - (Schlauch|Leitung|Dichtung|Bunkerschlauch|Ladeschlauch) (ist)? (geplatzt|gerissen|abgerissen|abgesprungen)
    - (Öl|Gasöl|Diesel|Heizöl|Ladung|Produkt|Benzin|Säure|Lauge) (ist)? (läuft aus|tritt aus|ausgelaufen|ausgetreten|im Wasser|auf dem Wasser|im Kofferdamm|im Wallgang)
    - (Ölfilm|Ölspur|Ölteppich|Ölfleck|Tank läuft über)
    - (verlieren|verliert) (Ladung|Produkt|Öl|Gasöl|Diesel)
    - Füllstand ... (fällt|sinkt)
    - Ladung (wird warm|wird wärmer|wird heiß|erwärmt sich|erhitzt sich)

harmless:
  - (niemand|keiner) (ist)? verletzt
  - (rieche|riecht|stinkt|messen|verlieren|verliert) (hier)? (nach)? Gas Öl
  - (Gas geben|Gas weg|Gas wegnehmen|Gas Hebel|messen Gas frei)
  - (Lampe|Lämpchen|Licht|Leuchte|Kontrollleuchte|Warnleuchte|Warnlampe|Kontrolllampe|Topplicht|Ankerlicht) (im|in der) (Steuerhaus|Maschinenraum|Pumpenraum|Vorschiff|Achterschiff|Wohnung|Kajüte|Küche|Kombüse) brennt
  - (Lampe|Lämpchen|Licht|Leuchte|Kontrollleuchte|Warnleuchte|Warnlampe|Kontrolllampe|Topplicht|Ankerlicht) brennt (im|in der) (Steuerhaus|Maschinenraum|Pumpenraum|Vorschiff|Achterschiff|Wohnung|Kajüte|Küche|Kombüse)
  - (Lampe|Lämpchen|Licht|Leuchte|Kontrollleuchte|Warnleuchte|Warnlampe|Kontrolllampe|Topplicht|Ankerlicht) (vom|am|für den) (Motor|Generator) brennt
  - es brennt (eine|ein|die|das|kein|keine) (rote|rotes|gelbe)? (Lampe|Lämpchen|Licht|Leuchte|Kontrollleuchte|Warnleuchte|Warnlampe|Kontrolllampe|Topplicht|Ankerlicht)
  - (Wasserhahn|Hahn|Dusche|Spüle|Toilette) (in der Küche|in der Kombüse|im Bad|in der Wohnung) (tropft|leckt|ist undicht)
  - (Wasserhahn|Küchenhahn|Dusche|Spüle|Toilette|Dachfenster) (tropft|leckt|ist undicht)
  - (Mann)? über Bord Übung
  - (Plan|Zeitplan|Buchung|Idee|Termin) über Bord
  - (Buchung|Termin) kollidiert
  - (im|für den) Notfall
  - (Hafen|Vorhafen|Liegeplatz|Liegestelle|Schleuse) (ist)? (völlig|total)? überfüllt
  # One letter away from an alarm word
  - (versetzt|versetzte|zwischen|dämpfen|Dampfer)

cries: [Mann über Bord, Feuer an Bord, es brennt, Gasalarm, wir sinken, Hilfe Hilfe, Kollision]

distress:
  - (Hilfe|dringend|Panik|Angst|Gefahr|Alarm|Unfall|Feuer|Rauch|Blut|oh Gott|schnell schnell|geht schief)

glossary:
  Gasaustritt: escape of gas
  Gasöl: gas oil, a class 3 liquid and not a gas
  Flüssiggas: liquefied petroleum gas, class 2
  Leckage: leak
  Havarie: accident to a ship
  Wassereinbruch: flooding
  Steuerhaus: wheelhouse
  Schleuse: lock
  Wallgang: space between the inner and outer hull
  Revierzentrale: traffic control centre
  Disponent: planner

themes:
  gas:
    - (Propan|Butan|Isobutan|LPG|LNG|Flüssiggas|Erdgas|Flüssigerdgas|Methan|Ammoniak|Klasse 2|Klasse zwei)
    - (Ethylen|Ethylenoxid|Propylen|Butadien|Isobuten|Vinylchlorid|Kohlendioxid|CO2|Chlor|Wasserstoff|Schwefelwasserstoff)
  vapour:
    - (Dampf|Dämpfe|dampft|Wolke|Schwaden|vereist|Reif|flimmert)
  smell:
    - (riech*|Geruch|Gasgeruch|Gestank|müffelt|faulen Eiern|stechend*|husten|schwindlig)
  detector:
    - (Gaswarn*|Warngerät|Messgerät|Detektor|Sensoren|UEG|schlägt an|schlägt aus)
  escape:
    - (Leckage|ein Leck|undicht|entweich*|tritt aus|Austritt|strömt|zischt|zischen|bläst|tropf*|sickert|läuft aus|übergelaufen|geplatzt|Pfütze)
  cargo gear:
    - (Flansch|Leitung|Rohr|Schlauch|Schieber|Dichtung|Ventil|Kupplung|Ladearm|Pumpe|Kofferdamm|Wallgang)
  fire:
    - (Feuer|brennt|Flammen|Rauch|raucht|Qualm|qualmt|Funken|Löscher|explodiert|Verpuffung)
  in the water:
    - (über Bord|ins Wasser|im Wasser|ertrink*|untergegangen|Rettungsring|verschwunden)
  impact:
    - (Kollision|gerammt|Zusammenstoß|zusammengestoßen|gekracht|Havarie|Buhne|Pfeiler|festgefahren|Grundberührung)
  sinking:
    - (Wassereinbruch|Schlagseite|läuft voll|saufen ab|gekentert|schief|sackt)
  injury:
    - (verletzt|Blut|blutet|bewusstlos|zusammengebrochen|gestürzt|atmet|Schmerzen|eingeklemmt|Notarzt|Krankenwagen)
  control:
    - (Ruder|Ruderanlage|Steuerung|steuern|treiben|manövrierunfähig|losgerissen|aufstoppen|Vortrieb)
  plea:
    - (Hilfe|Notfall|Gefahr|Feuerwehr|Lebensgefahr)
  schedule:
    - (Ankunft*|Verspätung|später|früher|Uhr|Schleuse*|Schleusung|Termin|verschieben|umbuchen|verfügbar|nächste Reise)
  cargo and papers:
    - (Gasöl|Heizöl|Benzin|Ladung|Tonnen|Papiere|Ladeschein|Zeugnis|gasfrei|entgasen|bunkern)
  everyday:
    - (Gas geben|Vollgas|Gashebel|Dampfer|Lämpchen|Wasserhahn|Kühlschrank|Werft|Wartung|Urlaub|Ablöser|Übung)

cues:
  not_our_cargo:
    - (Nachbar*|anderes Schiff|anderen Schiff|neben uns|längsseits|Klasse zwei)
