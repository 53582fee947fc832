# Dutch phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses an alarm phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.

fillers: [euh, eh, uh, ehm, uhm, echt, gewoon, eigenlijk, nu, nou, toch, maar, wel, zo, nog, ook, soms, vaak, gewoonweg,
  graag, liever, liefst, helemaal, allee, dus, precies, misschien, weer, al, eens, niet, vandaag, vanavond, vannacht]

alarms:
  crisis:
    # Suicide, by name or not
    - (zelfmoord*|zelfdoding*|suïcid*|euthanasie|doodswens|doodsgedachte*)
    - (wil|wilt|wou|wilde|willen) (ik|hij|ze|zij)? (dood|doodgaan|sterven)
    - (dood|sterven) (wil|wilt|wou|willen|te willen)
    - (wou|wilde|wens) dat ik ... (dood|nooit geboren)
    - (was|ware) ik dood
    - (beter|liever|liefst) dood
    - (denk|denkt|denken|verlang|verlangt) ... (aan|naar) de dood
    - van kant (maken|te maken|maak|maakt|gemaakt|ga maken|wil maken|gaat maken)
    - (mezelf|mijzelf|zichzelf|me eigen|mijn eigen|zijn eigen|haar eigen) van kant
    - (er|daar) ... (een|n) (eind|einde) aan (maken|te maken|maak|maakt|gemaakt|wil|ga|gaat)
    - (maak|maakt) er een (eind|einde) aan
    - (eind|einde) (maken|te maken)? aan (mijn|m'n|zijn|haar|het) leven
    - (mijn|m'n|zijn|haar) leven (te)? (beëindigen|stoppen|nemen)
    - (uit het leven|van het leven) (te)? (stappen|stap|stapt|gestapt|beroven|benemen)
    - (wil|wilt|ga|gaat) (eruit|er tussenuit) (stappen|knijpen)
    - (wil|wilt|hoef|kan) (ik|hij|ze|zo)? niet (meer|langer|verder) (te|verder)? leven
    - niet (meer|langer) (wil|wilt|willen|hoef te) leven
    - (wil|wilt|wou) (ik|hij|ze)? er niet meer zijn
    - als ik er niet meer (ben|was|zou zijn)
    - (nooit meer wakker|levensmoe|het leven moe|het leven beu|klaar met leven|klaar met het leven)
    - (wil|hoop|hoef|liever) ... niet meer wakker
    - geen (zin|reden|goesting|kracht) (meer)? (om te leven|in het leven|om verder te leven)
    - leven (heeft|geen) (geen)? zin meer
    - beter af ... zonder (mij|me)
    - zonder (mij|me) beter af
    - (afscheidsbrief*|afscheidsbrieven)
    - (voor|onder) (de|een) trein (te)? (springen|gooien|smijten|werpen|gaan liggen)
    - van (de|een|het) (brug|dak|flat|balkon) (af)? (te)? springen
    - (mezelf|mijzelf|zichzelf|zich) (te|gaan|wil)? (ophangen|op te hangen|opgehangen|verhangen|verdrinken|doden)
    # Self-harm and overdose
    - (mezelf|mijzelf|zichzelf|mijn eigen|zich|me|mij) (iets|wat) (aandoen|aan te doen|aandoe|aandoet|aangedaan)
    - (mezelf|mijzelf|zichzelf|mijn eigen|zich) (iets|wat) (aan|ga aan doen|gaat aan doen|wil aan doen|zal aan doen)
    - (mezelf|mijzelf|zichzelf|mijn eigen) (te)? (pijn|kwaad|verwond*|beschadig*|snijden|snij|gesneden|gekrast)
    - (snij|snijd|snijdt|kras|krast|verwond) (mezelf|mijzelf|zichzelf)
    - (zelfverminking|zelfverwonding|zelfbeschadiging|automutil*|overdosis)
    - (te veel|al mijn|al haar|al zijn|handvol|hele doos|hele strip) (pillen|slaappillen|tabletten|medicatie|medicijnen) (ingenomen|geslikt|genomen|gepakt)
    - (pillen|slaappillen|tabletten|medicatie|medicijnen) (opgespaard|gespaard|op te sparen|opsparen)
    # Despair, psychosis, panic and violence
    - (zie|ziet) het niet meer zitten
    - geen uitweg
    - (hoor|hoort) (ik|hij|ze)? stemmen
    - stemmen (in mijn hoofd|in zijn hoofd|in haar hoofd|zeggen)
    - (ben|is|wordt|word) psychotisch
    - (heb|heeft|krijg|krijgt|in) een (paniekaanval|psychose)
    - (vermoorden|vermoordt|doodmaken|doodslaan|doodsteken|wurgen)
    - (iemand|hem|haar|kinderen|baby) (iets|wat) (aandoen|aan te doen|aandoe)
    - (slaat|mishandelt|bedreigt) (mij|me|ons|de kinderen)
    - (ben|zit|is|verkeer) in (crisis|levensgevaar)
    - (dit|het) is een (crisis|noodgeval)
    - (crisisdienst|crisisteam)

harmless:
  - slaat (mij|me) (niet)? (op de maag|op de keel|tegen|over)
  - (zie|ziet) het niet meer zitten om (te rijden|met de auto|met de fiets|met de bus)
