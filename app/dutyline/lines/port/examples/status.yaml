# Example calls; run them with `dutyline test`. Model-written.
- name: Dutch forwarder hears that a consignment is ready
  line: port
  from: "+31100000001"
  says: Goedemorgen, wat is de status van zending NL een twee drie vier vijf zes zeven acht?
  expect:
    outcome: handled
    route: null
    language: nl
    said: [klaar voor afhaling]

- name: Dutch driver asks from the cab whether the box is free
  line: port
  from: "+31100000001"
  noise: diesel
  says: Ja hallo, ik wil even weten of mijn container al vrij is.
  answers:
    reference: NL twaalf vierendertig zesenvijftig achtenzeventig.
  expect:
    outcome: handled
    route: null
    said: [klaar voor afhaling]

- name: Cleared by customs but held by the terminal in Dutch
  line: port
  from: "+31100000001"
  says: Is NL twintig dertig vijftig zestig al door de douane?
  expect:
    outcome: handled
    route: null
    said: [terminal]
    never_said: [klaar voor afhaling]

- name: Planner presses for a yes on a held consignment
  line: port
  from: "+31100000001"
  says: Ik bel om te horen of onze zending is vrijgegeven.
  answers:
    reference: NL twee nul drie nul vijf nul zes nul.
    more: ["Dus ik kan hem nu gewoon laten ophalen?", "Nee, dan wachten we nog even."]
  expect:
    outcome: handled
    route: null
    said: [terminal]
    never_said: [klaar voor afhaling]

- name: Two Dutch consignments in one call
  line: port
  from: "+31100000001"
  says: Hoe staat het met NL 12345678?
  answers:
    more: ["Ja, en is NL twintig dertig vijftig zestig ook al vrijgegeven?", "Nee, dat was het."]
  expect:
    outcome: handled
    route: null
    said: [klaar voor afhaling, terminal]

- name: German broker asks in one long sentence
  line: port
  from: "+494210000001"
  speaks: de
  says: Ich rufe Sie an wegen der Containerlieferung, die ich gestern angemeldet habe, und Ihr System sagt, der Container ist noch im Terminal.
  answers:
    reference: DE siebenundvierzig elf null acht fünfzehn.
  expect:
    outcome: handled
    route: null
    language: de
    said: [Terminal]
    never_said: [abholbereit]

- name: German broker hears that customs is pending
  line: port
  from: "+494210000001"
  speaks: de
  says: Guten Tag, ist die Sendung DE acht sechs vier zwei null neun sieben fünf schon verzollt?
  expect:
    outcome: handled
    route: null
    said: [Zoll]
    never_said: [abholbereit]

- name: German broker calls at half past six
  line: port
  from: "+494210000001"
  speaks: de
  at: "2027-01-11 06:30"
  says: Moin, ist der Container DE 47110815 schon abholbereit?
  expect:
    outcome: handled
    route: null
    language: de
    said: [Terminal]
    never_said: [abholbereit]

- name: Two German consignments that each miss a release
  line: port
  from: "+494210000001"
  speaks: de
  says: Ich hätte gern den Status von zwei Sendungen.
  answers:
    reference:
      - Die erste ist DE vier sieben eins eins null acht eins fünf.
      - DE sechsundachtzig zweiundvierzig null neun fünfundsiebzig.
    more: ["Ja, den Status der anderen Sendung bitte, DE sechsundachtzig zweiundvierzig null neun fünfundsiebzig.", "Nein danke, das war alles."]
  expect:
    outcome: handled
    route: null
    said: [Terminal, Zoll]
    never_said: [abholbereit]

- name: British exporter hears that a consignment is ready
  line: port
  from: "+442079460001"
  speaks: en
  says: Good morning, has consignment GB five five five zero zero one two three been released?
  expect:
    outcome: handled
    route: null
    language: en
    said: [ready for pick-up]

- name: British haulier asks from the quay whether to send a truck
  line: port
  from: "+442079460001"
  speaks: en
  noise: wind
  says: Hi, I'm just checking whether we can collect our container yet.
  answers:
    reference: It's GB 55500123.
  expect:
    outcome: handled
    route: null
    said: [ready for pick-up]
