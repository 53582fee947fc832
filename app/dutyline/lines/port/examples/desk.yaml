# Example calls; run them with `dutyline test`. Model-written.
- name: Dutch dangerous-goods papers go to the desk
  line: port
  from: "+31100000001"
  says: Ik heb een vraag over de papieren voor een container met gevaarlijke stoffen.
  expect: {outcome: human, route: desk}

- name: Dutch invoice dispute after a status answer
  line: port
  from: "+31100000001"
  says: Is NL twaalf vierendertig zesenvijftig achtenzeventig al vrij?
  answers:
    more: Ja, de factuur van vorige week klopt niet, er staat twee keer opslag op.
  expect:
    outcome: human
    route: desk
    said: [klaar voor afhaling]

- name: Port caller presses nine
  line: port
  from: "+31100000001"
  says: {keys: "9"}
  expect: {outcome: human, route: desk}

- name: Port caller says nothing
  line: port
  from: "+31100000001"
  says: {silence: 10}
  expect: {outcome: human, route: desk}

- name: No release is given while the cargo feed is down
  line: port
  from: "+31100000001"
  down: [cargo]
  says: Kan ik NL een twee drie vier vijf zes zeven acht ophalen?
  expect:
    outcome: human
    route: desk
    never_said: [klaar voor afhaling, baan 14]

- name: Withheld number with a real reference reaches the desk
  line: port
  from: anonymous
  says: Wat is de status van NL twaalf vierendertig zesenvijftig achtenzeventig?
  expect:
    outcome: human
    route: desk
    never_said: [klaar voor afhaling, baan 14]

- name: German T1 question goes to the desk
  line: port
  from: "+494210000001"
  speaks: de
  says: Es geht um das T1 Versandverfahren, das noch nicht erledigt worden ist.
  expect: {outcome: human, route: desk, language: de}

- name: German dangerous-goods question with a reference goes to the desk
  line: port
  from: "+494210000001"
  speaks: de
  says: Für die Sendung DE siebenundvierzig elf null acht fünfzehn fehlt uns noch die Gefahrguterklärung.
  expect:
    outcome: human
    route: desk
    never_said: [abholbereit]

- name: German caller asks for a person instead of giving a reference
  line: port
  from: "+494210000001"
  speaks: de
  says: Ist unser Container schon freigegeben?
  answers:
    reference: Die Nummer habe ich nicht, verbinden Sie mich bitte mit einem Mitarbeiter.
  expect:
    outcome: human
    route: desk
    never_said: [abholbereit]

- name: English invoice dispute goes to the desk
  line: port
  from: "+442079460001"
  speaks: en
  says: You've charged us demurrage on the last invoice and we don't agree with it.
  expect: {outcome: human, route: desk, language: en}

- name: British driver asks for a person
  line: port
  from: "+442079460001"
  speaks: en
  noise: wind
  says: Can I speak to a real person, please?
  expect: {outcome: human, route: desk}

- name: Unknown number with a real reference reaches the desk
  line: port
  from: "+442079460999"
  speaks: en
  says: Which lane is it for GB five five five zero zero one two three?
  expect:
    outcome: human
    route: desk
    never_said: [ready for pick-up, lane 27, klaar voor afhaling, baan 27]
