# Example calls; run them with `dutyline test`. Model-written.
- name: Driver at the Maasvlakte asks for his lane
  line: port
  from: "+31100000001"
  noise: diesel
  says: Ik sta op de Maasvlakte, welke baan moet ik hebben?
  answers:
    reference: Een twee drie vier vijf zes zeven acht.
  expect:
    outcome: handled
    route: null
    said: [baan 14]

- name: Dutch planner asks for the gate and the slot
  line: port
  from: "+31100000001"
  says: Welke poort en welk tijdslot hebben we voor NL twaalf vierendertig zesenvijftig achtenzeventig?
  expect:
    outcome: handled
    route: null
    said: [baan 14]

- name: Status and then the lane without a new reference in Dutch
  line: port
  from: "+31100000001"
  noise: wind
  says: Is zending NL een twee drie vier vijf zes zeven acht vrijgegeven?
  answers:
    more: ["Ja, en op welke baan moet ik zijn?", "Nee hoor, bedankt."]
  expect:
    outcome: handled
    route: null
    said: [klaar voor afhaling, baan 14]

- name: No lane is made up for a held Dutch consignment
  line: port
  from: "+31100000001"
  noise: diesel
  says: In welke rij moet ik aansluiten voor NL twintig dertig vijftig zestig?
  expect:
    outcome: handled
    route: null
    never_said: [klaar voor afhaling, baan 14, baan 27]

- name: Bremen broker asks when the container arrives
  line: port
  from: "+494210000001"
  speaks: de
  says: Wann kommt der Container DE sechsundachtzig zweiundvierzig null neun fünfundsiebzig an?
  expect:
    outcome: handled
    route: null
    said: [Donnerstag]
    never_said: [abholbereit]

- name: Arrival and then customs without a new reference in German
  line: port
  from: "+494210000001"
  speaks: de
  says: Ich wollte fragen, wann wir mit unserer Sendung rechnen können.
  answers:
    reference: DE acht sechs vier zwo null neun sieben fünf.
    more: ["Ja, hat der Zoll sie schon freigegeben?", "Nein, vielen Dank."]
  expect:
    outcome: handled
    route: null
    said: [Donnerstag, Zoll]
    never_said: [abholbereit]

- name: No lane is made up for a held German consignment
  line: port
  from: "+494210000001"
  speaks: de
  noise: diesel
  says: Ich stehe vor dem Tor, auf welche Spur muss ich?
  answers:
    reference: Vier sieben eins eins null acht eins fünf.
  expect:
    outcome: handled
    route: null
    never_said: [abholbereit, Spur 14, Spur 27]

- name: British driver asks for his lane
  line: port
  from: "+442079460001"
  speaks: en
  noise: diesel
  says: Hello, I'm at the gate, which lane do I need?
  answers:
    reference: GB five five five, zero zero, one two three.
  expect:
    outcome: handled
    route: null
    said: [lane 27]

- name: Lane and then the release without a new reference in English
  line: port
  from: "+442079460001"
  speaks: en
  says: What's the lane and time slot for GB 55500123?
  answers:
    more: ["Yes, has it cleared customs?", "No, that's all, thanks."]
  expect:
    outcome: handled
    route: null
    said: [lane 27, ready for pick-up]
