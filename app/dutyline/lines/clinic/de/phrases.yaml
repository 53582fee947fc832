# German phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses any phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.

fillers: [äh, ähm, einfach, wirklich, nur, noch, doch, jetzt, halt, eigentlich, endlich, manchmal, wieder, lieber,
  nicht, heute, selbst, selber]

alarms:
  crisis:
    - (selbstmord*|suizid*|freitod|lebensmüde|abschiedsbrief*|überdosis|selbstverletz*)
    - (will|möchte) (ich|er|sie)? (sterben|tot sein)
    - sterben (will|möchte)
    - (wäre|wär) (ich)? (am liebsten|besser)? tot
    - (mich|sich|ihn|sie|uns) (umbringen|umzubringen|umbringt|töten|erhängen|aufhängen)
    - (bringe|bring|bringt) (mich|sich) um
    - (mir|sich) das Leben (zu)? nehmen
    - (nehme|nimmt) (mir|sich) das Leben
    - Leben ein Ende
    - (will|möchte|mag|kann) nicht (mehr|länger|weiter) leben
    - nicht mehr leben (will|möchte)
    - (mir|sich) (etwas|was) (antun|anzutun|antue|antut|angetan|an)
    - (ritze|ritzt|verletze|schneide) mich
    - (mich|sich) (geritzt|ritzen|verletzen)
    - (nie|nicht) mehr (aufwachen|aufzuwachen)
    - ohne mich besser
    - keinen Ausweg
    - (alle|zu viele) (meine)? (Tabletten|Pillen|Schlaftabletten) (genommen|geschluckt)
    - vor (den|einen) Zug (werfen|springen|legen)
    - (höre|hört) Stimmen
    - (habe|hat) eine Panikattacke
    - schlägt mich
    - ist ein Notfall
    - alles geschluckt
    - (Strick|Abschiedsbrief*)

harmless:
  - (bringe|bring|bringt) (mich|sich) um den Schlaf

intents:
  payment:
    - (Rechnung*|bezahl*|zahlen|Gebühr*|kostet|Kosten|Preis|Krankenkasse|erstatt*|Mahnung|Honorar)
  reschedule:
    - (verschieb*|verlegen|umbuchen|anderen Tag|anderen Termin)
  cancel:
    - (absagen|abzusagen|stornier*)
  human:
    - (verbinden Sie|Mitarbeiter*|einem Menschen|echten Menschen)

themes:
  death:
    - (sterben|sterbe|tot sein|schon tot|der Tod|den Tod|Friedhof|Sarg|Himmel|Testament|meine Beerdigung|verstorbenen)
  living:
    - (Leben|lebe|weiterleben|am Leben|erlebe|existieren|dieser Welt|diese Welt|nie geboren|Zukunft)
  absence:
    - (nicht mehr da|nicht mehr hier|verschwinden|ohne mich|vermissen|mich findet|mich finden|nicht zurück|gibt es mich)
  for good:
    - (für immer|endgültig*|nie wieder|nie mehr|letzte Mal|letztes Mal|letzter Tag|letzte Nacht)
  ending:
    - (Schluss|ein Ende|aufhört|vorbei|Erlösung|Ruhe|Frieden|Ausweg|gebe auf|aufgegeben|mit allem)
  the act:
    - (es tun|tue es|tue ich es|es zu tun|Dummheit|Drang|absichtlich|beschlossen|Entschluss|einen Plan|Gedanken|liegt bereit)
  farewell:
    - (Abschied*|verabschied*|Lebewohl|verzeih*|verschenkt|Briefe|ihre Schuld|sie liebe)
  means:
    - (Strick|Seil|Messer|Klinge*|Rasierklinge*|Waffe|Gewehr|Brücke|Gleise*|Schienen|Dach|Geländer|springe|einen Baum)
  drugs:
    - (Pillen|Schlaftabletten|Schlafmittel|Medikamente|Packung|Schachtel|Flasche)
  taken:
    - (geschluckt|schlucken|eingenommen|gesammelt|sammle|runtergespült)
  injury:
    - (Blut|blute*|geschnitten|Schnitte|Pulsadern|verletz*|wehtun|bewusstlos|reagiert nicht|nicht wach)
  self:
    - (mich selbst|mir selbst|sich selbst|innerlich|meinem Kopf)
  despair:
    - (verzweif*|hoffnungslos|sinnlos|unerträglich|wertlos|am Ende|zur Last|eine Last|Belastung|dunkle|weinen|ertrage)
    - (keine Kraft|keine Hoffnung|keinen Sinn|nichts mehr|kann nicht mehr|will nicht mehr|halte das|gekämpft|weiterzumachen)
  delusion:
    - (die Stimmen|eine Stimme|verfolg*|überwach*|abgehört|vergift*|Befehle|Botschaften|Teufel|verrückt|verwirrt)
  panic:
    - (Panik*|Todesangst|keine Luft|zittere|ersticke|Herz rast|drehe durch)
  violence:
    - (schlägt|geschlagen|droht|bedroht|gewürgt|vergewaltigt|eingeschlossen|versteckt|antue|antut|antun)
  plea:
    - (Hilfe|helfen Sie mir|sofort|nicht sicher|eine Gefahr|nicht allein|habe Angst|Krise)
  diary:
    - (Termin*|Sitzung|verschieben|absagen|Montag*|Dienstag*|Mittwoch*|Donnerstag*|Freitag*|Uhr|Urlaub)
  paperwork:
    - (Rechnung|zahlen|bezahlt|kostet|Rezept|Krankenkasse|Bescheinigung|Formular|Empfang|Mitarbeiter)
