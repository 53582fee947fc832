# German. The proper spelling comes first. Case, accents and hyphens do not matter.
habits: [units_first, half_before, one_hundred, dotted_ordinals, verb_last]

cardinal:
  0: null
  1: eins, ein, eine
  2: zwei, zwo
  3: drei
  4: vier
  5: fünf, fuenf, fünnef
  6: sechs
  7: sieben
  8: acht
  9: neun
  10: zehn
  11: elf
  12: zwölf, zwoelf
  13: dreizehn
  14: vierzehn
  15: fünfzehn, fuenfzehn, fuffzehn
  16: sechzehn, sechszehn
  17: siebzehn
  18: achtzehn
  19: neunzehn
  20: zwanzig
  30: dreißig
  40: vierzig
  50: fünfzig, fuenfzig, fuffzig
  60: sechzig, sechszig
  70: siebzig
  80: achtzig
  90: neunzig
  100: hundert
  1000: tausend
  1000000: Million, Millionen
  1000000000: Milliarde, Milliarden

ordinal:
  1: ersten, erste, erster, erstem, erstes
  2: zweiten, zweite, zweiter, zweitem, zweites, zwoten, zwote, zwoter, zwotem, zwotes
  3: dritten, dritte, dritter, drittem, drittes
  4: vierten, vierte, vierter, viertem, viertes
  5: fünften, fünfte, fünfter, fünftem, fünftes, fuenften, fuenfte, fuenfter, fuenftem, fuenftes
  6: sechsten, sechste, sechster, sechstem, sechstes
  7: siebten, siebte, siebter, siebtem, siebtes, siebenten, siebente, siebenter, siebentem, siebentes
  8: achten, achte, achter, achtem, achtes
  9: neunten, neunte, neunter, neuntem, neuntes
  10: zehnten, zehnte, zehnter, zehntem, zehntes
  11: elften, elfte, elfter, elftem, elftes
  12: zwölften, zwölfte, zwölfter, zwölftem, zwölftes, zwoelften, zwoelfte, zwoelfter, zwoelftem, zwoelftes
  13: dreizehnten, dreizehnte, dreizehnter, dreizehntem, dreizehntes
  14: vierzehnten, vierzehnte, vierzehnter, vierzehntem, vierzehntes
  15: fünfzehnten, fünfzehnte, fünfzehnter, fünfzehntem, fünfzehntes
  16: sechzehnten, sechzehnte, sechzehnter, sechzehntem, sechzehntes
  17: siebzehnten, siebzehnte, siebzehnter, siebzehntem, siebzehntes
  18: achtzehnten, achtzehnte, achtzehnter, achtzehntem, achtzehntes
  19: neunzehnten, neunzehnte, neunzehnter, neunzehntem, neunzehntes
  20: zwanzigsten, zwanzigste, zwanzigster, zwanzigstem, zwanzigstes
  30: dreißigsten, dreißigste, dreißigster, dreißigstem, dreißigstes

repeat:
  2: doppel, doppelt, doppelte
  3: dreifach, dreifache

dictation:
  link: und
  article: ein, eine
  times: mal
  hesitation: äh, ähm, öh, hm, hmm, uh
  separator: Strich, Bindestrich, Schrägstrich, Punkt, Leerzeichen, dann, danach, noch, die
  correction: nein, nee, Entschuldigung, sorry, Quatsch, Korrektur, nicht
  as_in: wie, wie in, für, von
  common: er, es, ah, oh

letter:
  A: ah, Anton, Aachen
  B: be, beh, Berta, Berlin
  C: ce, zeh, Cäsar, Chemnitz
  D: de, deh, Dora, Düsseldorf
  E: Emil, Essen
  F: ef, eff, Friedrich, Frankfurt
  G: ge, geh, Gustav, Goslar
  H: ha, Heinrich, Hamburg
  I: Ida, Ingelheim
  J: jot, jott, Julius, Jena
  K: ka, Kaufmann, Konrad, Köln
  L: el, ell, Ludwig, Leipzig
  M: em, emm, Martha, München
  N: en, enn, Nordpol, Nürnberg
  O: oh, Otto, Offenbach
  P: pe, peh, Paula, Potsdam
  Q: ku, kuh, Quelle, Quickborn
  R: er, err, Richard, Rostock
  S: es, ess, Samuel, Siegfried, Salzwedel
  T: te, tee, Theodor, Tübingen
  U: Ulrich, Unna
  V: vau, fau, Viktor, Völklingen
  W: we, weh, Wilhelm, Wuppertal
  X: ix, Xanthippe, Xanten
  Y: Ypsilon
  Z: zett, zet, Zacharias, Zeppelin, Zwickau

# Each key is what the words stand for in `dates.py` and `clock.py`; `terms.py` lists the symbols.
calendar:
  w0: Montag, montags, Montage
  w1: Dienstag, dienstags
  w2: Mittwoch, mittwochs
  w3: Donnerstag, donnerstags
  w4: Freitag, freitags, Freitage
  w5: Samstag, samstags, Sonnabend
  w6: Sonntag, sonntags, Sonntage
  m1: Januar, Jänner, Jan
  m2: Februar, Feb, Feber
  m3: März, Maerz, Mär
  m4: April, Apr
  m5: Mai
  m6: Juni, Juno, Jun
  m7: Juli, Julei, Jul
  m8: August, Aug
  m9: September, Sep, Sept
  m10: Oktober, Okt
  m11: November, Nov
  m12: Dezember, Dez
  r0: heute
  r1: morgen
  r2: übermorgen
  r0 am: heute Morgen
  now: jetzt
  day: Tag, Tage, Tagen
  week: Woche, Wochen
  month: Monat, Monate, Monaten, Monats
  next: nächste, nächsten, nächster, nächstes
  next week: kommende Woche, kommender Woche, kommenden Woche
  in n2 week: übernächste Woche, übernächster Woche, übernächsten Woche
  following: folgende, folgenden, darauffolgenden
  this: diese, diesen, dieser, diesem
  coming: kommenden, kommender
  gone: vorige, vorigen, vergangenen, gestern, vorgestern, seit, jeden, geboren, übernächsten, übernächster
  last: letzte, letzten, letzter
  in: in
  from: ab
  later: später
  earlier: früher
  any: so bald wie möglich, so schnell wie möglich, egal, keine Ahnung
  at: um, gegen
  hour: Uhr, Stunde, Stunden
  minute: Minute, Minuten
  half: halb
  quarter: Viertel
  quarter before: dreiviertel
  past: nach
  before: vor
  n1: einer, einem, einen
  am: morgens, Vormittag, vormittags, früh, am Morgen
  pm: Nachmittag, nachmittags, Mittag, mittags
  eve: Abend, abends
  night: Nacht, nachts
  o25 m12: Weihnachten, Weihnachtstag, ersten Weihnachtstag, erster Weihnachtstag
  o26 m12: zweiten Weihnachtstag, zweiter Weihnachtstag
  o24 m12: Heiligabend
  o31 m12: Silvester
  o1 m1: Neujahr, Neujahrstag
  o14 m2: Valentinstag
  o3 m10: Tag der Deutschen Einheit
  o1 m11: Allerheiligen
  o1 m5: Tag der Arbeit
  o6 m12: Nikolaus, Nikolaustag
  e0: Ostern, Ostersonntag
  e1: Ostermontag
  e-1: Karsamstag
  e-2: Karfreitag
  e-3: Gründonnerstag
  e-7: Palmsonntag
  e-46: Aschermittwoch
  e-47: Fastnachtsdienstag, Faschingsdienstag
  e-48: Rosenmontag
  e-49: Fastnachtssonntag, Faschingssonntag
  e-50: Fastnachtssamstag, Faschingssamstag
  e-52: Weiberfastnacht
  e39: Himmelfahrt, Christi Himmelfahrt
  e49: Pfingsten, Pfingstsonntag
  e50: Pfingstmontag
  e60: Fronleichnam
  not: nicht, verhindert
  fix: nein, nee, Entschuldigung, meine ich, ich meine, lieber, oder lieber, sondern
  old: außer,
    statt, anstatt, anstelle, Termin vom, Termin von
  into: auf
  move: verschieben, verlegen, absagen, umbuchen
  or: oder, bis, zwischen
  but: aber, denn, also
  count: Mal, Euro, Jahre, Stock, Personen, Kinder
  _: guten Morgen, guten Abend
  glue: der, den, dem, die, des, am, im, an, vom, von, äh, ähm, dann, in der, bitte
  suffix: te, ten, ter, ste, sten

answer:
  "yes": ja, jawohl, jo, genau, richtig, stimmt, korrekt, gut, okay, ok, in Ordnung, einverstanden, gerne, gern, passt, prima,
    perfekt, klar, natürlich, kein Problem
  "no": nein, nee, nö, nicht, falsch, nichts, das war's, das war alles, das ist alles
  bye: danke, vielen Dank, auf Wiederhören, Wiederhören, tschüss
  born: geboren, Geburtsdatum
  doubt: später, früher, anderen, lieber,
    vielleicht, weiß nicht, weiß ich nicht, nicht sicher, glaube, Moment, aber, oder, außer
  again: wiederholen, wie bitte, noch mal sagen, nicht verstanden, nicht gehört, was haben Sie gesagt
  again_alone: was, bitte, Entschuldigung, hä, noch mal, nochmal, noch einmal
  small_talk: hallo, guten Tag, guten Morgen, guten Abend, Tag, moin, danke, schön, vielen Dank, das, ist, so, sehr, mhm, aha,
    ach, oh
  unfinished: und, aber, weil, dass, oder, der, die, den, ein, einen, mein, meinen, von, um, am, für, mit, ich, möchte, also,
    halb, Viertel, nächste, Moment, doppel

saying:
  day: "{weekday} {day}. {month}"
  birth_date: "{day}. {month} {year}"
  first: "1"
  hour: "{hour} Uhr"
  minutes: "{hour} Uhr {minute}"
