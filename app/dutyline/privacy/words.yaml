# Words that say what a number is, in Dutch, French, German and English. Months, weekdays and hours are the language's.
after:
  money: euro, euros, eur, €, cent, cents, centimes, dollar, dollars
  weight: ton, tonnen, tonne, tonnes, tons, kilo, kg, kilogram, kilogramm, kuub, kubik, liter, liters, litre, litres
  length: meter, meters, metre, metres, centimeter, cm, km, kilometer, kilometers, kilometre, kilometres, voet, fuss, foot
  count: procent, prozent, percent, %, graden, grad, degres, degrees, bar, containers, container, pallets, paletten,
    werkuren, seconden, sekunden, secondes, seconds
before:
  money: €, eur
  place: km, kilometer, kilometre, kilometerraai, kilometerpaal, rheinkilometer, stromkilometer, kmr, raai, pk, kanaal,
    kanal, canal, channel, baan, rijbaan, strook, spur, lane, poort, gate, tor, loods, kade, kaai, ligplaats, steiger,
    tank, spoor
  class: klasse, class, classe
un: UN, VN, ONU, UNO
# Those of the table that ships. So few cannot spell a part of just any ID number, which the thousands of others can.
common_un: 1005, 1010, 1011, 1012, 1038, 1040, 1055, 1077, 1086, 1090, 1093, 1114, 1145, 1170, 1173, 1175, 1179, 1184,
  1193, 1202, 1203, 1219, 1223, 1230, 1267, 1268, 1280, 1294, 1301, 1307, 1361, 1408, 1547, 1662, 1789, 1805, 1824,
  1830, 1831, 1863, 1918, 1965, 1969, 1972, 1978, 1993, 2031, 2055, 2067, 2187, 2312, 2398, 2448, 2789, 3082, 3256,
  3257, 3295, 3475, 3480
number: nummer, number, numero, nr, no

# After one of these, no number passes as a time or an amount.
identity: bsn, b s n, burgerservice, burger service, sofinummer, sofi nummer, rijksregister, rijks register, insz, niss,
  registre national, numero national, nationaal nummer, nationalregister, burgerservicenummer, citizen service,
  national number, national register, social security, securite sociale, sozialversicherung, identiteitsnummer, id number

# What the recogniser writes for a digit when it strays into another language or takes it for a word.
lookalikes: >-
  cero uno dos tres cuatro cinco seis siete ocho nueve diez due tre quattro cinque sei sette otto nove dieci dois quatro
  sete oito ett tva fyra fem sex sju atta nio fire seks syv otte ni noll nol nil nought sewe agt nege vyf
  jeden dwa dva trzy tri cztery ctyri piec pet szesc sest siedem sedm osiem osm dziewiec devet
  ноль нуль один одна два две три четыре пять шесть семь восемь девять
  won to too for fore ate tree free fear fier sank wheat set sis cease dry fife zess twe tway

# Spelt nearly like a number, but too common to be doubted.
ordinary: even, leven, geven, wacht, nacht, tegen, negeren, vieren, jacht, tussen, mails, fort, sent
