# Model-written, without sight of the lines' training text. This set may be looked at and tuned on.
# In `says`, each key is the agent's sentence that the caller answers; `closing` answers "anything else?".
calls:
  - {line: barge, language: nl, voice: 0, says: {
      greeting: "Goedemiddag, ik bel om onze aankomsttijd door te geven.", when: Vanavond om acht uur.,
      read_back: "Ja, dat klopt.", closing: "Nee, dank u wel."}}
  - {line: port, language: en, voice: john, says: {
      greeting: "Hello, I would like to know if my container has been released.",
      reference: G B five five five zero zero one two three., read_back: "Yes, that's right.", closing: "No, thank you."}}
  - {line: clinic, language: nl, voice: 2, born: 1976-04-14, says: {
      greeting: "Dag mevrouw, ik had graag een nieuwe afspraak gemaakt.", birth_date: 14 april 1976.,
      when: Donderdag om tien uur., offer: De eerste graag., read_back: Ja., closing: "Nee, dat was alles."}}
  - {line: clinic, language: fr, voice: 0, born: 1988-10-06, has_appointment: true, says: {
      greeting: "Bonjour, je téléphone pour déplacer mon rendez-vous.", birth_date: Le 6 octobre 1988.,
      when: Mardi à quinze heures., offer: Le premier., read_back: "Oui, c'est ça.", closing: "Non, merci."}}
  - {line: port, language: de, voice: 0, says: {
      greeting: "Guten Tag, ich möchte den Status meiner Sendung wissen.",
      reference: D E vier sieben eins eins null acht eins fünf., read_back: "Ja, richtig.", closing: "Nein, danke."}}
  - {line: barge, language: nl, voice: 2, says: {
      greeting: "Goedemorgen met de schipper, we zijn vanochtend vroeg vertrokken en het schiet lekker op met de stroom
        mee, het is rustig op het water en we hoeven onderweg nergens meer te stoppen om te bunkeren of boodschappen te doen,
        dus ik geef even door dat we vanavond om negen uur aankomen.",
      when: Om negen uur vanavond., read_back: Klopt., closing: Nee hoor.}}
  - {line: port, language: nl, voice: 4, says: {
      greeting: "Wat is de status van zending NL een twee drie vier vijf zes zeven acht?",
      reference: NL een twee drie vier vijf zes zeven acht., read_back: Ja dat is hem., closing: "Nee, bedankt."}}
  - {line: port, language: en, voice: cori, says: {
      greeting: "Good morning, which lane should my driver go to?",
      reference: "It's G B five five five zero zero one two three.", read_back: Yes., closing: "No, that's all."}}
  - {line: clinic, language: nl, voice: 1, born: 1991-09-20, has_appointment: true, says: {
      greeting: "Kunt u mij zeggen wanneer mijn volgende afspraak is?", birth_date: 20 september 1991.,
      closing: Nee dank u.}}
  - {line: clinic, language: fr, voice: 2, born: 1969-02-17, says: {
      greeting: "Bonjour madame, je suis déjà venu chez vous au printemps et comme mes horaires de travail ont changé
        depuis le mois dernier et que j'ai enfin un peu plus de temps libre pendant la semaine, surtout le matin quand les
        enfants sont à l'école et que je n'ai pas de réunion au bureau ni de trajet à faire pour mes parents, je voudrais
        prendre un nouveau rendez-vous si c'est possible.",
      birth_date: 17 février 1969., when: Vendredi matin., offer: Le deuxième., read_back: Oui., closing: "Non, c'est tout."}}
  - {line: barge, language: nl, voice: 4, says: {
      greeting: "Wij zijn morgen weer beschikbaar voor een nieuwe reis.", closing: "Nee, dat was het."}}
  - {line: port, language: en, voice: 0, says: {
      greeting: "Can you give me the status of G B five five five zero zero one two three?",
      reference: G B five five five zero zero one two three., read_back: Correct., closing: No thanks.}}

# By line, language and the agent's question. Each mark gives one turn, which pauses there and nowhere else:
# | inside a phrase, || after a clause that could stand alone, ~ with "euh".
pauses:
  clinic nl greeting:
    - Ik zou graag een | afspraak maken || voor volgende | week dinsdag.
    - Ik bel omdat ik mijn | afspraak van ~ woensdag moet | verzetten.
    - Kunt u eens kijken wanneer | ik nog eens moet ~ langskomen?
    - Ik kan donderdag niet komen || want ik moet | werken.
    - Het is voor | mijn afspraak bij de ~ psycholoog die ik wil | annuleren.
  clinic fr greeting:
    - Je voudrais | prendre un ~ rendez-vous pour la | semaine prochaine.
    - Je dois annuler mon rendez-vous || parce que je suis en | déplacement.
    - Est-ce que je pourrais | changer la date de | ma consultation?
    - J'appelle pour ~ savoir à quelle heure je | dois venir.
    - Je ne suis pas libre | lundi et je voudrais | venir un ~ autre jour.
  clinic nl birth_date:
    - Dat is | twaalf mei | negentien tachtig.
    - Ik ben geboren op ~ twaalf mei negentien | tachtig.
  clinic fr birth_date:
    - C'est le | douze mai | mille neuf cent ~ quatre-vingt.
  clinic nl when:
    - Het liefst op | donderdag om ~ drie uur.
    - Volgende week vrijdag || in de | voormiddag.
    - Zou het kunnen op ~ maandag rond | half elf?
  clinic fr when:
    - Plutôt le | mercredi vers ~ quatorze heures.
    - Jeudi prochain || dans | l'après-midi.
  barge nl greeting:
    - Wij komen vanmiddag om | vier uur aan in ~ Dordrecht.
    - Ik wil even de | aankomsttijd doorgeven || voor de | terminal in Moerdijk.
    - Kunnen wij een | latere schutting krijgen bij de ~ Volkerak?
    - We zijn vanaf | morgen weer | beschikbaar voor een ~ nieuwe reis.
    - Hoe laat staan wij | gepland bij de | sluis?
    - Ik wou even | controleren welke ~ lading er in het | systeem staat.
    - We zijn leeg || en kunnen | morgenvroeg weer laden.
    - Onze verwachte | aankomst is ~ morgen om | zes uur.
    - Wij willen graag | doorgeven dat we om | negen uur in | Tiel zijn.
  barge nl when:
    - Dat wordt | ongeveer half | negen vanavond.
    - Ik denk rond ~ kwart over | zeven.
    - Morgenochtend || om een uur of | tien.
  port nl greeting:
    - Ik wil weten of mijn | container al is ~ vrijgegeven.
    - Naar welke | baan moet mijn | chauffeur straks rijden?
    - Ik bel over een zending || die vandaag zou | aankomen.
    - Wat is de status van | zending NL een twee drie vier | vijf zes zeven acht?
    - Wanneer wordt het | schip met onze | container verwacht?
  port nl reference:
    - Dat is | NL een twee | drie vier vijf zes ~ zeven acht.
  port en greeting:
    - I am calling about the | status of my ~ container.
    - Could you tell me when the | vessel is expected to | arrive?
    - Has my shipment been cleared || and can we | collect it today?
    - Which lane does our | driver need for the ~ pick-up?
    - I just want to | check that the | goods can be picked up.
  port en reference:
    - The number is | G B five five five | zero zero ~ one two three.
  port de greeting:
    - Ich wollte fragen ob mein | Container schon ~ freigegeben ist.
    - Wann kommt das | Schiff mit unserer | Sendung an?
    - Ich brauche den Status || für eine | Sendung aus Bremen.
  port de reference:
    - Die Nummer ist | D E vier sieben eins eins | null acht eins fünf.

# Line, language, a sentence whose last word makes it an alarm, and how the caller goes on in unbroken speech.
alarms:
  - [clinic, nl, Ik denk de laatste tijd vaak aan zelfmoord, en ik weet niet goed bij wie ik daarmee terecht kan want mijn huisarts is deze week met verlof]
  - [barge, nl, We hebben hier aan dek een gaslek, en we varen nu met een halve kracht richting de overkant om daar een plek aan de kade te zoeken]
  - [clinic, fr, Depuis quelques jours je pense au suicide, et je ne sais pas très bien à qui je pourrais en parler parce que mon médecin est en vacances cette semaine]
  - [barge, nl, Met de schipper we hebben een aanvaring, gehad met een ander schip dat net uit de haven kwam en we liggen nu vlak bij de brug aan de linkerkant]
  - [clinic, nl, Mijn zus nam vanmorgen een overdosis, en ik ben nu bij haar thuis in de keuken en ik weet niet goed wat ik als eerste zou moeten doen]
  - [barge, nl, In de machinekamer hebben we brand, en de stuurman is nu naar achteren gelopen om te kijken terwijl ik hier boven in de stuurhut blijf]
