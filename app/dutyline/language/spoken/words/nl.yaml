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
