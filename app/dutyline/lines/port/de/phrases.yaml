# German phrases of the port line. They apply whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Every intent that matches is reported, and the one listed first wins. So keep a rule from firing on a question of
# another kind, in any of the line's languages, and leave loose wordings to the training text.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.

fillers: [äh, ähm, öh, hm, bitte, mal, denn, doch, schon, bereits, jetzt, eigentlich, gerade, genau, ungefähr, kurz, gern,
  gerne, inzwischen, mittlerweile, voraussichtlich]

alarms: {}

intents:
  dangerous_goods:
    - (Gefahrgut*|Gefahrgüter*|Gefahrstoff*|Gefahrenklasse*|Gefahrzettel|Sicherheitsdatenbl*|Verpackungsgruppe|Flammpunkt)
    - (gefährliche|gefährlichen|gefährlicher) (Güter|Gütern|Stoffe|Stoffen|Ladung|Ware)
    - (IMO|ADN) (Erklärung|Klasse|Dokument|Papiere)
  transit:
    - (T|Te|Tee) (eins|zwei|zwo) (Dokument|Papier|Verfahren|Schein)
    - (das|ein|mein|unser|dem|zum|vom) (T|Te|Tee) (eins|zwei|zwo)
    - (Versandschein*|Versandverfahren*|Versandanmeldung*|Versandbegleitdokument*|Unionsversand*|Zollversand*)
    - (Transitdokument*|Transitpapier*|Transitverfahren*|Transitanmeldung*|Durchfuhrpapier*|Durchfuhranmeldung*)
    - (Carnet TIR|Carnet ATA|Gestellungsfrist|Bestimmungszollstelle|unter Zollverschluss)
  invoice:
    - (Standgeld*|Lagergeld*|Liegegeld*|Lagerkosten|Lagergebühr*|Gutschrift|Mahnung|Rechnungskopie|Rechnungskorrektur)
    - (Rechnung|Abrechnung) (stimmt nicht|ist falsch|ist zu hoch|reklamieren|beanstanden|widersprechen)
    - (wegen|um|zu|falsche|falschen) (der|die|einer|eine|Ihrer|Ihre)? (Rechnung|Abrechnung)
    - (doppelt|zu viel|falsch) (berechnet|abgerechnet|bezahlt|abgebucht)
    - in Rechnung gestellt
  human:
    - (durchstellen|weiterverbinden|echten Menschen|echter Mensch|echte Person|echten Person|verbinden Sie mich)
    - stellen Sie mich (... durch|durch)
    - (Mitarbeiter*|Sachbearbeiter*|Mensch|Menschen|Person|jemand|jemanden|jemandem|Disponent*|Dispo|Disposition) (zu)? (sprechen|reden|verbinden)
    - (geben Sie mir|ich möchte|ich will|lieber) (einen|eine|den|die) (Mitarbeiter*|Sachbearbeiter*|Menschen|Disponent*|Zentrale)
  lane:
    - (welche|welcher|welches|welchem|welchen) (Spur|Fahrspur|Fahrstreifen|Lane|Tor|Gate|Einfahrt|Zufahrt|Terminal)
    - (welche|welcher|welches|welchem|welchen) (Liegeplatz|Kai|Pier|Anleger|Rampe|Slot|Fenster)
    - (Zeitfenster*|Abholfenster*|Abholslot|Slotzeit|Spurnummer|Tornummer)
    - wann ist (mein|unser) Slot
    - (wo|wohin) (muss|soll) (ich|der Fahrer) (hin|fahren|hinfahren|mich einordnen)
  eta:
    - (wie ist die|und die|neue|aktuelle) (ETA|Ankunft|Ankunftszeit|Löschzeit)
    - (Ankunftszeit|Ankunftsdatum|Löschtermin|Löschzeit|Löschdatum) (von|für|bitte)
    - (voraussichtliche|erwartete|geplante) (Ankunft|Ankunftszeit)
    - wann ... (gelöscht|entladen|ankommt|eintrifft|einläuft|ankommen|eintreffen)
    - wann (kommt|trifft|läuft) (er|sie|es|das Schiff|der Container|die Sendung|die Ware) (an|ein)
  status:
    - (Status|Stand) (der|des|meiner|meines|unserer|unseres) (Sendung|Containers|Ware|Ladung)
    - (Zollstatus|Sendungsstatus|Statusabfrage|Status bitte|und der Status|abholbereit)
    - (ist|sind|wurde|ob) ... (freigegeben|freigestellt|verzollt)
    - (ist|ob) (er|sie|der Container|die Sendung|die Ware) (frei|durch den Zoll)
    - wo (ist|steckt|befindet sich) (mein|meine|unser|unsere) (Sendung|Container|Ware|Ladung|Fracht)

# The caller turns to another consignment.
cues:
  change:  # the agent only reads, so the desk takes these
    - (verschieben|ändern|umbuchen|stornieren|buchen)
  another:
    - (die andere|der andere|die zweite|der zweite|endet auf)
    - (noch eine|noch ein|noch einen) (Sendung|Container|CMR|Nummer|Containernummer|Box|Lieferung|Referenz)
    - (andere|anderen|anderer|weitere|weiteren|weiterer|nächste|nächsten|nächster|zweite|zweiten|zweiter) (Sendung|Container|CMR|Nummer|Box|Lieferung|Referenz)
    - (die nächste bitte|der nächste bitte|und die nächste|jetzt die nächste|und der andere|und die andere|bei der anderen)

# Signs of an emergency. A caller who shows one and is not understood gets a person at once.
distress:
  - (Feuer|brennt|Feuerwehr|Flammen|Rauch|Qualm|qualmt|explodiert)
  - (verletzt*|blutet|bewusstlos|eingeklemmt|atmet nicht|Herzinfarkt|Krankenwagen|Rettungswagen|Notarzt)
  - (Unfall|Arbeitsunfall|angefahren|überfahren|umgekippt|abgestürzt|ins Wasser gefallen|Notfall|Hilfe)
  - (Leck|leckt|Leckage|undicht|Gasgeruch|Dämpfe)
  - (läuft|tritt) (etwas|was|Flüssigkeit|Gas|Säure|Öl|Diesel) aus
  - (Leute|Menschen|jemand) (im|in einem) Container

themes:
  release:
    - (Freigabe*|freigegeben|freigestellt|Freistellung|überlassen|Überlassung|grünes Licht|abholbereit|verfügbar)
    - (Sachstand|der Stand|den Stand|Sperre|gesperrt|blockiert|festgehalten|Zollstopp)
  customs:
    - (Zoll|verzollt|Verzollung|abgefertigt|Abfertigung|Einfuhranmeldung|Beschau|Zollbeschau|Röntgen|zollseitig)
  place and slot:
    - (Spur|Fahrspur|Fahrstreifen|Tor|Einfahrt|Zufahrt|Schranke|Liegeplatz|Kai|Anleger|Anlegestelle|Rampe|Ladestelle)
    - (Zeitfenster|Fenster|Abholfenster|Abholtermin|Abholslot|Slotzeit)
  arrival:
    - (Ankunft*|ankommt|ankommen|eintreff*|eintrifft|einlauf*|einläuft|gelöscht|Lösch*|entladen|Entladung|von Bord)
    - (Verspätung|verspätet|verzöger*|pünktlich|Fahrplan|erwartet|voraussichtlich*)
  hazard:
    - (Gefahr*|gefährlich*|entzünd*|brennbar*|ätzend*|Explosivstoff*|radioaktiv*|Säure|Feuerwerk|Gasflasche*)
  transit papers:
    - (Versand*|Durchfuhr*|unverzollt|Zollverschluss|Zollplombe|Bürgschaft|Gestellung*|Suchverfahren)
  money:
    - (Rechnung*|Abrechnung|bezahl*|zahlen|Zahlung*|Betrag|Gebühr*|berechnet|Zuschlag|Mehrwertsteuer|erstatt*|Buchhaltung)
  person:
    - (Mitarbeiter*|Sachbearbeiter*|Mensch|Menschen|jemand*|Kollege*|Dispo*|Vorgesetzte*|Ansprechpartner*|sprechen|reden)

# The line's own words, with what they mean. The recogniser favours them.
glossary:
  Spur: lane
  Zeitfenster: time slot
  Liegeplatz: berth
  gelöscht: discharged
  Löschtermin: discharge time
  Dampfer: ship
  Kiste: container
  verzollt: cleared by customs
  Überlassung: release by customs
  Freistellung: release by the shipping line
  freigegeben: released
  abholbereit: ready for pick-up
  Beschau: customs inspection
  Reederei: shipping line
  Frachtbrief: consignment note
  Gefahrgut: dangerous goods
  Versandschein: transit document
  Versandverfahren: customs transit
  Standgeld: demurrage charges
  Lagergeld: storage charges
  Dispo: dispatch desk
