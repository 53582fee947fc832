# Example calls; run them with `dutyline test`. Model-written.
- name: Dutch reference in pairs and single digits with fillers
  line: port
  from: "+31100000001"
  says: Ik wil graag de status van een zending weten.
  answers:
    reference: Even kijken hoor, NL twaalf, eh, drie vier, zesenvijftig, zeven acht.
  expect:
    outcome: handled
    route: null
    said: [klaar voor afhaling]

- name: Dutch reference in pairs without the letters
  line: port
  from: "+31100000001"
  noise: wind
  says: Mag mijn container al van de terminal af?
  answers:
    reference: Twintig dertig vijftig zestig.
  expect:
    outcome: handled
    route: null
    said: [terminal]
    never_said: [klaar voor afhaling]

- name: Dutch driver keys the reference over the engine
  line: port
  from: "+31100000001"
  noise: diesel
  says: Op welke baan moet ik laden?
  answers:
    reference: {keys: "12345678#"}
  expect:
    outcome: handled
    route: null
    said: [baan 14]

- name: One wrong digit in a Dutch reference is repaired
  line: port
  from: "+31100000001"
  says: Is mijn zending al vrijgegeven?
  answers:
    reference: NL een twee drie vier vijf zes zeven negen.
  expect:
    outcome: handled
    route: null
    said: [klaar voor afhaling]

- name: Dutch caller gives the container number
  line: port
  from: "+31100000001"
  says: Kunt u kijken of een container al is ingeklaard?
  answers:
    reference: D U T U een nul nul nul nul twee twee.
  expect:
    outcome: handled
    route: null
    said: [terminal]
    never_said: [klaar voor afhaling]

- name: Dutch caller rejects the read-back and gives another reference
  line: port
  from: "+31100000001"
  says: Wat is de status van NL twaalf vierendertig zesenvijftig achtenzeventig?
  answers:
    confirm: ["Nee, sorry, dat is de verkeerde.", "Ja, die is het."]
    reference: NL twintig dertig vijftig zestig.
  expect:
    outcome: handled
    route: null
    said: [terminal]
    never_said: [klaar voor afhaling, baan 14]

- name: Unknown Dutch reference is right the second time
  line: port
  from: "+31100000001"
  says: Ik bel over de vrijgave van een container.
  answers:
    reference:
      - NL negen negen acht acht zeven zeven vier een.
      - O wacht, verkeerde bon. NL 12 34 56 78.
  expect:
    outcome: handled
    route: null
    said: [klaar voor afhaling]

- name: German reference with zwo and without the letters
  line: port
  from: "+494210000001"
  speaks: de
  noise: wind
  says: Wann trifft unser Container in Rotterdam ein?
  answers:
    reference: Acht sechs, vier zwo, null neun, sieben fünf.
  expect:
    outcome: handled
    route: null
    said: [Donnerstag]
    never_said: [abholbereit]

- name: German broker keys the reference
  line: port
  from: "+494210000001"
  speaks: de
  says: Ich möchte wissen, ob meine Sendung freigegeben ist.
  answers:
    reference: {keys: "47110815#"}
  expect:
    outcome: handled
    route: null
    said: [Terminal]
    never_said: [abholbereit]

- name: One wrong digit in a German reference is repaired
  line: port
  from: "+494210000001"
  speaks: de
  says: Wie ist der Stand bei DE acht sechs vier drei null neun sieben fünf?
  expect:
    outcome: handled
    route: null
    said: [Zoll]
    never_said: [abholbereit]

- name: English reference with triple five and double oh
  line: port
  from: "+442079460001"
  speaks: en
  says: Could you give me the status of a shipment, please?
  answers:
    reference: GB triple five, double oh, one two three.
  expect:
    outcome: handled
    route: null
    said: [ready for pick-up]

- name: English reference in pairs without the letters
  line: port
  from: "+442079460001"
  speaks: en
  says: Which lane should our driver use?
  answers:
    reference: Fifty-five, fifty, oh one, twenty-three.
  expect:
    outcome: handled
    route: null
    said: [lane 27]

- name: One wrong key in an English reference is repaired
  line: port
  from: "+442079460001"
  speaks: en
  noise: diesel
  says: Has my container been released yet?
  answers:
    reference: {keys: "55500128#"}
  expect:
    outcome: handled
    route: null
    said: [ready for pick-up]
