# Model-written, without sight of the lines' training text. Held out: do not read it while you tune.
# The format is that of tuning.yaml.
calls:
  - {line: barge, language: nl, voice: 2, says: {
      greeting: "Hallo met de stuurman, ik wilde melden hoe laat we aankomen.", when: Morgenochtend om zes uur.,
      read_back: "Ja, helemaal goed.", closing: "Nee, verder niets."}}
  - {line: port, language: en, voice: cori, says: {
      greeting: "Hi there, could you check whether our shipment is ready for collection?",
      reference: "The number is G B five five five zero zero one two three.", read_back: "Yes, it is.",
      closing: "No, that's everything."}}
  - {line: clinic, language: nl, voice: 0, born: 1964-08-19, has_appointment: true, says: {
      greeting: "Goeiemiddag, ik zou mijn afspraak naar een andere dag willen verplaatsen.",
      birth_date: 19 augustus 1964., when: Woensdag om elf uur., offer: Doe maar de eerste.,
      read_back: "Ja, dat is juist.", closing: "Nee, bedankt."}}
  - {line: clinic, language: fr, voice: 2, born: 1993-01-25, says: {
      greeting: "Bonjour, j'aimerais fixer un rendez-vous, s'il vous plaît.", birth_date: Le 25 janvier 1993.,
      when: Lundi à dix heures., offer: "Le premier, s'il vous plaît.", read_back: "Oui, parfait.",
      closing: "Non, merci beaucoup."}}
  - {line: port, language: de, voice: 2, says: {
      greeting: "Hallo, können Sie nachsehen, ob unser Container abholbereit ist?",
      reference: D E vier sieben eins eins null acht eins fünf., read_back: "Ja, das stimmt.",
      closing: "Nein, das war alles."}}
  - {line: port, language: nl, voice: 0, says: {
      greeting: "Goedemiddag met de planning, wij hebben een chauffeur die over een uurtje met een lege wagen bij jullie
        in de buurt is en die daarna nog door moet naar een klant in het oosten van het land, dus voordat ik hem stuur wil ik graag weten
        of onze container al is vrijgegeven.",
      reference: NL een twee drie vier vijf zes zeven acht., read_back: Ja., closing: "Nee, dank je."}}
  - {line: barge, language: nl, voice: 4, says: {
      greeting: "We verwachten vanavond om tien uur in Rotterdam aan te komen.", when: Vanavond om tien uur.,
      read_back: Dat klopt., closing: Nee.}}
  - {line: port, language: en, voice: john, says: {
      greeting: "Good afternoon, I need the lane number for a pick-up today.",
      reference: G B five five five zero zero one two three., read_back: "That's correct.", closing: "No, thanks a lot."}}
  - {line: clinic, language: fr, voice: 1, born: 1982-06-11, has_appointment: true, says: {
      greeting: "Pouvez-vous me rappeler la date de mon prochain rendez-vous?", birth_date: 11 juin 1982.,
      closing: "Non, ce sera tout."}}
  - {line: clinic, language: nl, voice: 4, born: 1990-11-08, says: {
      greeting: "Goeiemorgen, ik ben vorig jaar een paar keer bij jullie geweest en nu de kinderen weer naar school gaan
        en ik op mijn werk andere uren heb gekregen dan voor de zomervakantie,
        zou ik graag opnieuw een afspraak maken als dat kan.",
      birth_date: 8 november 1990., when: Dinsdag in de namiddag., offer: De tweede., read_back: Ja graag.,
      closing: "Nee, dat is alles."}}
  - {line: barge, language: nl, voice: 0, says: {
      greeting: "Vanaf vrijdag is het schip leeg en beschikbaar voor ander werk.", closing: "Nee, dank u."}}
  - {line: port, language: en, voice: 2, says: {
      greeting: "Is consignment G B five five five zero zero one two three released yet?",
      reference: G B five five five zero zero one two three., read_back: Yes please., closing: "No, goodbye."}}

pauses:
  clinic nl greeting:
    - Ik had graag nog een | gesprek ingepland || ergens in de | loop van de maand.
    - Mijn afspraak van | vrijdag zou ik naar een ~ andere dag willen | verplaatsen.
    - Weet u misschien op | welke dag ik word ~ verwacht?
    - Ik moet mijn afspraak afzeggen || omdat mijn | auto in de garage staat.
    - Zou er bij | mijn therapeut nog een ~ plaatsje vrij zijn op | maandag?
  clinic fr greeting:
    - J'aurais besoin de | fixer une ~ séance avec ma | psychologue.
    - Je ne pourrai pas venir demain || à cause de mon | travail.
    - Serait-il possible de | reporter mon rendez-vous de | jeudi?
    - Je ne retrouve plus la ~ date de mon | prochain rendez-vous.
    - Ma fille m'a dit de | vous appeler pour | réserver une ~ consultation.
  clinic nl birth_date:
    - Mijn geboortedatum is | twaalf mei | negentien tachtig.
    - De twaalfde ~ mei van het jaar | negentien tachtig.
  clinic fr birth_date:
    - Je suis né le | douze mai ~ mille neuf cent | quatre-vingt.
  clinic nl when:
    - Als het kan op | dinsdag tegen ~ vier uur.
    - Woensdag past goed || maar dan na | twee uur.
    - Doe maar ~ volgende week | donderdag.
  clinic fr when:
    - Si possible | vendredi à ~ onze heures.
    - Lundi ça m'arrange || mais après | quinze heures.
  barge nl greeting:
    - Volgens mij zijn we rond | zeven uur in ~ Nijmegen.
    - Ik geef een nieuwe | aankomsttijd door || want we zijn wat | vroeger dan gedacht.
    - Is het mogelijk om de | schutting te verzetten naar ~ vijf uur?
    - Het schip is na | donderdag vrij voor een ~ volgende | reis.
    - Kunt u zien voor | welke tijd onze | schutting is geboekt?
    - Wat staat er bij | jullie als ~ lading voor | ons schip?
    - We zijn klaar met lossen || dus jullie kunnen ons weer | inplannen.
    - Noteer maar dat we | morgen tegen ~ elf uur bij de | terminal zijn.
    - Even voor de | planning we arriveren om | twee uur bij de | losplaats.
  barge nl when:
    - Zo rond de | klok van | drie uur.
    - We mikken op ~ tien voor | vijf.
    - Vanavond nog || tegen | half elf.
  port nl greeting:
    - Kunt u nakijken of de | douane onze zending heeft ~ vrijgegeven?
    - Bij welke | poort moeten we de | container ophalen?
    - Ik heb een vraag over een container || die op het | schip uit Singapore staat.
    - Hoe staat het met | nummer NL een twee drie | vier vijf zes zeven acht?
    - Is er al een | aankomsttijd bekend voor | onze lading?
  port nl reference:
    - Het nummer is ~ NL een twee drie vier | vijf zes | zeven acht.
  port en greeting:
    - We are waiting for a | container and I need its ~ status.
    - Do you have an | arrival time for our | consignment?
    - Is the container ready || or is it still with | customs?
    - My driver is asking for the | lane and the ~ time slot.
    - Please tell me if the | terminal has | released our box.
  port en reference:
    - I have ~ G B five five | five zero zero | one two three.
  port de greeting:
    - Können Sie mir sagen ob die | Ware schon durch den ~ Zoll ist?
    - Auf welche | Spur soll unser | Fahrer fahren?
    - Es geht um einen Container || den wir | morgen abholen wollen.
  port de reference:
    - Das ist die | D E vier sieben | eins eins null acht eins fünf.

alarms:
  - [clinic, nl, Ik bel omdat ik bezig ben met zelfmoord, en dat is al een paar weken zo maar ik heb het thuis nog aan niemand durven te vertellen tot nu toe]
  - [barge, nl, Er is bij ons een man overboord, gegaan ter hoogte van de tweede boei en we zijn nu aan het draaien om terug te varen naar die plek]
  - [clinic, fr, Je vous téléphone parce que je veux mourir, et cela fait déjà plusieurs semaines que ça dure sans que personne à la maison ne soit au courant de la situation]
  - [barge, nl, Bij de voorste tank ontsnapt gas, en de matroos is al naar achteren gekomen terwijl wij hier langzaam doorvaren in de richting van de sluis]
  - [clinic, fr, Mon fils vient de faire une overdose, et je suis avec lui dans le salon de son appartement où je suis arrivée il y a environ dix minutes]
  - [barge, nl, Het schip is volgens mij aan het zinken, en we proberen nu zo snel als het kan naar de kant te komen aan de noordzijde van het kanaal]
  - [clinic, nl, Ik zeg het maar eerlijk ik wil dood, en ik dacht dat ik dat toch best eens aan iemand van de praktijk zou laten weten voor het weekend begint]
  - [barge, nl, Op het voorschip was net een explosie, en ik kan vanuit de stuurhut niet goed zien hoe het er daar nu uitziet want het is nog donker buiten]
