# Dutch, of Flanders and the Netherlands. The proper spelling comes first. Case, accents and hyphens do not matter.
habits: [units_first, half_before]

cardinal:
  0: nul
  1: een, één, eén
  2: twee, zwo
  3: drie
  4: vier
  5: vijf
  6: zes
  7: zeven, zeuven
  8: acht
  9: negen, neugen
  10: tien
  11: elf
  12: twaalf
  13: dertien
  14: veertien
  15: vijftien
  16: zestien
  17: zeventien, zeuventien
  18: achttien, achtien
  19: negentien
  20: twintig
  30: dertig
  40: veertig
  50: vijftig
  60: zestig
  70: zeventig, zeuventig
  80: tachtig, tachentig
  90: negentig
  100: honderd
  1000: duizend
  1000000: miljoen
  1000000000: miljard

ordinal:
  1: eerste
  2: tweede
  3: derde
  4: vierde
  5: vijfde
  6: zesde
  7: zevende
  8: achtste
  9: negende
  10: tiende
  11: elfde
  12: twaalfde
  13: dertiende
  14: veertiende
  15: vijftiende
  16: zestiende
  17: zeventiende
  18: achttiende, achtiende
  19: negentiende
  20: twintigste
  30: dertigste

repeat:
  2: dubbel, dubbele
  3: driedubbel, driedubbele, tripel, triple

dictation:
  link: en
  article: een
  times: keer, maal
  hesitation: euh, eh, uh, uhm, ehm, euhm, hm, hmm, um
  separator: streepje, streep, punt, spatie, slash, schuine, dan, daarna, nog
  correction: nee, neen, sorry, pardon, herstel, bedoel, opnieuw, niet
  as_in: van, als in, zoals in, zoals, als, voor
  common: de, en, er, u, ha

letter:
  A: aa, Anna, Anton
  B: bee, be, Bernard
  C: cee, see, Cornelis
  D: dee, de, Dirk
  E: ee, Eduard
  F: ef, Ferdinand
  G: gee, Gerard
  H: haa, ha, Hendrik
  I: ie, Izaak, Isaak
  J: jee, Jan, Johan, Johannes
  K: kaa, ka, Karel
  L: el, Lodewijk, Leopold
  M: em, Maria, Marie
  N: en, Nico
  O: oo, Otto
  P: pee, Pieter
  Q: kuu, ku, Quirinus, Quotiënt
  R: er, Richard, Rudolf, Robert
  S: es, Simon, Sofie
  T: tee, thee, Theodoor, Tinus
  U: uu, Utrecht
  V: vee
  W: wee, Willem
  X: iks, Xantippe, Xavier
  Y: ypsilon, i-grec, Griekse ij, Griekse y, Yvonne
  Z: zet, Zacharias, Zaandam

# Each key is what the words stand for in `dates.py` and `clock.py`; `terms.py` lists the symbols.
calendar:
  w0: maandag, maandags
  w1: dinsdag, dinsdags
  w2: woensdag, woensdags
  w3: donderdag, donderdags
  w4: vrijdag, vrijdags
  w5: zaterdag, zaterdags
  w6: zondag, zondags
  m1: januari, jan
  m2: februari, feb
  m3: maart, mrt
  m4: april, apr
  m5: mei
  m6: juni, jun
  m7: juli, jul
  m8: augustus, aug
  m9: september, sep, sept
  m10: oktober, okt
  m11: november, nov
  m12: december, dec
  r0: vandaag, heden
  r1: morgen, morge
  r2: overmorgen
  r0 am: vanochtend, vanmorgen, deze ochtend, deze voormiddag, deze morgen
  r0 pm: vanmiddag, vannamiddag, deze middag, deze namiddag
  r0 eve: vanavond, deze avond
  r1 am: morgenvroeg
  now: nu
  n1 day from: de dag na
  day: dag, dagen
  week: week, weken, weekje
  month: maand, maanden
  next: volgende, volgend
  following: daaropvolgende
  following week: week daarna, week erna, week erop, week daarop
  this: deze, aanstaande, eerstkomende, eerstvolgende
  next week: komende week, aankomende week, aanstaande week
  coming: komende, aankomende
  gone: vorige, afgelopen, verleden, gisteren, eergisteren, geleden, sinds, elke, iedere, geboren
  last: laatste
  in: binnen
  from: na, vanaf
  later: later
  earlier: vroeger, eerder
  any: zo snel mogelijk, zo vlug mogelijk, zo rap mogelijk, zo spoedig mogelijk, zo vroeg mogelijk, maakt niet uit,
    maakt mij niet uit, maakt me niet uit, eender wanneer, om het even, gelijk wanneer, eerste vrije, eerst mogelijke,
    eerste beschikbare, eerste plaats, eerste plek, eerstvolgende plaats, vroegste, snelste, wanneer kan, wanneer het kan,
    wanneer het past, wat hebt u, wat heeft u, wat is er vrij, wanneer is er plaats, kan altijd, alles is goed, zegt u maar,
    zeg het maar, weet het niet, weet niet, geen voorkeur, geen idee
  at: om, rond, tegen, omstreeks
  hour: uur, u, uren, uurtje
  minute: minuten, minuut
  half: half
  quarter: kwart, kwartier, kwartiertje
  past: over
  before: voor
  am: ochtend, voormiddag, s morgens, s ochtends, smorgens, in de morgen
  pm: middag, namiddag, s middags, s namiddags, smiddags
  eve: avond, s avonds, savonds
  night: nacht, s nachts, vannacht
  o25 m12: Kerstmis, kerstdag, eerste kerstdag
  o26 m12: tweede kerstdag
  o24 m12: kerstavond
  o31 m12: oudejaarsdag, oudejaarsavond, oudjaar
  o1 m1: nieuwjaar, nieuwjaarsdag
  o14 m2: Valentijn, valentijnsdag
  o1 m11: Allerheiligen
  o1 m5: dag van de arbeid
  e0: Pasen, paaszondag, eerste paasdag
  e1: paasmaandag, tweede paasdag
  e-2: Goede Vrijdag
  e-3: Witte Donderdag
  e-46: Aswoensdag
  e39: Hemelvaart, hemelvaartsdag
  e49: Pinksteren, eerste pinksterdag
  e50: pinkstermaandag, tweede pinksterdag
  not: niet, nie, verhinderd
  fix: nee, neen, sorry, pardon, bedoel, of nee, of liever, liever, toch maar
  old: behalve,
    in plaats van, in de plaats van, afspraak van, sessie van, gesprek van, consultatie van
  into: naar
  move: verzetten, verplaatsen, verschuiven, verleggen, annuleren, afzeggen
  or: of, tot, tussen
  but: maar, want, dus, wel
  count: keer, euro, jaar, verdieping, personen, kinderen, sessies
  _: goede morgen, goeie morgen, goede middag, goeie middag, goede avond
  glue: de, het, van, op, in, s, euh, eh, uh, ehm, dan, graag
  suffix: e, de, ste

answer:
  "yes": ja, jawel, jazeker, jaja, klopt, juist, correct, precies, inderdaad, goed, prima, oké, ok, okay, akkoord, in orde,
    graag, zeker, perfect, doe maar, dat past, geen probleem, absoluut, top, yes, jep, uitstekend, dat kan, dat lukt
  "no": nee, neen, neu, niet, nie, fout, verkeerd, niets, niks, laat maar
  bye: dat was het, dat was alles, dat is alles, dat is het,
    bedankt, dank u, dank u wel, dankuwel, dank je, dankjewel, merci, tot ziens, tot dan, doei, daag, salut, fijne dag,
    prettige dag, goeiedag nog
  born: geboren, geboortedatum
  doubt: later, vroeger, eerder, ander, andere, anders, liever,
    misschien, weet niet, weet het niet, weet ik niet, niet zeker, denk, wacht, maar, of, behalve
  again: wat zegt u, wat zei u, wablief, wablieft, watblieft, herhalen, herhaal, herhaalt, nog eens zeggen, nog een keer zeggen,
    niet verstaan, niet gehoord, niet goed verstaan, niet goed gehoord, versta u niet, wat zeg je, wat zei je
  again_alone: wat, sorry, pardon, hè, excuseer, nog eens, nog een keer, opnieuw, hoe
  small_talk: hallo, hoi, hey, dag, goeiedag, goedendag, goeiemorgen, goedemorgen, goeiemiddag, goedemiddag, goeienavond,
    goedenavond, mevrouw, meneer, hoor, bedankt, dank u, dank u wel, dankuwel, dank je, alstublieft, dat, is, het, helemaal,
    heel, allee, nou, zo, mhm, aha, oh, ah
  unfinished: en, maar, want, omdat, of, de, het, een, mijn, van, om, naar, op, voor, met, ik, wil, dus, half, kwart, over,
    volgende, namelijk, eigenlijk, even kijken, wacht even, momentje, dubbel

saying:
  day: "{weekday} {day} {month}"
  birth_date: "{day} {month} {year}"
  first: "1"
  hour: "{hour} uur"
  minutes: "{hour} uur {minute}"
