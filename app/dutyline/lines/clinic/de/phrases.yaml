# German phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses an alarm phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.

fillers: [äh, ähm, einfach, wirklich, nur, noch, doch, jetzt, halt, eigentlich, endlich, manchmal, wieder, lieber,
  nicht, heute, selbst, selber]

alarms:
  crisis:
    - (selbstmord*|suizid*|freitod|lebensmüde|abschiedsbrief*|überdosis|selbstverletz*)
    - (will|möchte) (ich|er|sie)? (sterben|tot sein)
    - sterben (will|möchte)
    - (wäre|wär) (ich)? (am liebsten|besser)? tot
    - (mich|sich|ihn|sie|uns) (umbringen|umzubringen|umbringt|töten|erhängen|aufhängen)
    - (bringe|bring|bringt) (mich|sich) um
    - (mir|sich) das Leben (zu)? nehmen
    - (nehme|nimmt) (mir|sich) das Leben
    - Leben ein Ende
    - (will|möchte|mag|kann) nicht (mehr|länger|weiter) leben
    - nicht mehr leben (will|möchte)
    - (mir|sich) (etwas|was) (antun|anzutun|antue|antut|angetan|an)
    - (ritze|ritzt|verletze|schneide) mich
    - (mich|sich) (geritzt|ritzen|verletzen)
    - (nie|nicht) mehr (aufwachen|aufzuwachen)
    - ohne mich besser
    - keinen Ausweg
    - (alle|zu viele) (meine)? (Tabletten|Pillen|Schlaftabletten) (genommen|geschluckt)
    - vor (den|einen) Zug (werfen|springen|legen)
    - (höre|hört) Stimmen
    - (habe|hat) eine Panikattacke
    - schlägt mich
    - ist ein Notfall

harmless:
  - (bringe|bring|bringt) (mich|sich) um den Schlaf
