# German. The proper spelling comes first. Case, accents and hyphens do not matter.
habits: [units_first, half_before, one_hundred, dotted_ordinals]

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
