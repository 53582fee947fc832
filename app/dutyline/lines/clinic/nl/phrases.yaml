# Dutch phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses any phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.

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
    - (maak|maakt) (mij|me|zich|mezelf|zichzelf) van kant
    - (vaarwel|strop)
    - (vorige|eerdere|eerste|laatste|nieuwe) poging
    - (zal|ben) (ik)? er (dan|straks|binnenkort) (toch)? niet meer zijn
    - alles (ingeslikt|opgeslikt|geslikt)
    - (hand aan mezelf|mij verdoen|me verdoen)
    - (touw|koord) (hangt|ligt) klaar
    - (polsen|pols|aders) (doorgesneden|doorsnijden|opengesneden|oversnijden|overgesneden)

harmless:
  - niet (verplaatsen|verzetten|annuleren|afzeggen)
  - (oppas|babysit|collega) heeft afgezegd
  - kost (mij|me)? (moeite|tijd|energie)
  - (het|dat|eten|koffie|medicatie) slaat (mij|me) (niet)? (op de maag|op de keel|tegen)
  - (zie|ziet) het niet meer zitten om (te rijden|met de auto|met de fiets|met de bus)

# Short cries that the recogniser listens out for, since a phrase of three words has no context to help it.
cries: [ik wil dood, ik wil sterven, ik wil niet meer leven, ik kan niet meer, zelfmoord, help mij, hij slaat mij]

# Signs of distress. A caller who shows one and is not understood gets a person at once.
distress:
  - (help|hulp nodig|dringend|spoed|bang|angstig|paniek*|wanho*|radeloos|huil*|wenen|overstuur|in de war|eenzaam)
  - (gaat|voel me|voel mij) (heel|erg|zo)? (slecht|rot|ellendig|niet goed|niet meer)

# Phrases that settle a request. Where several match, the one listed first wins. Training text does the rest.
intents:
  payment:
    - (factu*|betal*|betaal*|terugbeta*|afbetal*|vergoed*|tarief*|tarieven|prijs|prijzen|btw|remgeld|korting|euro|geld)
    - (kost|kosten|kostprijs|gratis|te duur|goedkoper*|aanreken*|aangerekend|voorschot|aanmaning|incasso*|kwitantie)
    - (ziekenfonds|ziekenkas|mutualiteit|zorgverzeker*|eigen risico|derdebetaler*|bancontact|payconiq|pinnen|cash|contant)
    - (de|een|die|mijn|jullie|uw) (rekening|nota)
    - (vrijgesteld|rekeningnummer|overschrijving|ereloon|honorarium|declar*|gedeclareerd|geconventioneerd|tegemoetkoming)
    - (hoe|te|zo|erg|heel|is dat|is het) duur
    - (veroorloven|daar iets van terug|er iets van terug)
  reschedule:
    - (verzet*|verplaats*|verschuif*|verschuiv*|verschoven|opschuiv*|verleg*|herplan*|omboek*|vervroeg*)
    - (afspraak|sessie|gesprek|consultatie) ... (uitstellen|wijzigen|veranderen|omzetten|ruilen|wisselen)
  cancel:
    - (annul*|geannuleerd|cancel*|afzeg*|af te zeggen|afgezegd|afbellen|afmeld*|af te melden|schrap*|geschrapt|doorstrepen)
  human:
    - (doorverbind*|doorverbonden|doorschakel*|operator|telefonist*|echt mens|echte mens|echte persoon|echt persoon)
    - (verbind|verbindt|schakel) ... door
    - (medewerk*|receptie|receptionist*|onthaal|balie|secretar*|assistente|een mens|een persoon) ... (spreken|krijgen|lijn)
    - (mag ik|geef|geef mij|geef me|liever|doe maar|wil|graag) (de|het|een) (medewerk*|receptie|onthaal|balie|secretar*|mens|persoon)
    - iemand (spreken|willen spreken|kunnen spreken|aan de lijn|aan de telefoon)

# Phrases that the flow, or the engine, asks about.
cues:
  second_thoughts:  # after "anything else?", these are no goodbye
    - (toch|wacht|oei|oeps|vergis*|bedoel*|klopt niet|verkeerd*|fout|laat maar staan|bij nader inzien)
  never_mind:
    - (laat maar|laat het maar zitten|hoeft niet meer|bel later terug|bel nog wel terug|bel wel terug)
  a_new_one:
    - (nieuwe|andere|in de plaats|in plaats daarvan)
  another_clinician:
    - (andere|nieuwe) (psycholoog|psychologe|therapeut*|behandelaar|psychiater|hulpverlener)
    - bij (iemand anders|een collega)
  someone_else:
    - (zoon*|dochter*|kind|kindje|kinderen|echtgeno*|partner|vriend|vriendin|moeder|vader|mama|papa|broer|zus|oma|opa)
    - (mijn|m'n) (man|vrouw|ma|pa)
    - (voor|van) (hem|haar|iemand anders|een andere patiënt)

# The line's own words, with what they mean. The recogniser favours them, and a language model is told them.
glossary:
  afspraak: appointment
  verzetten: to reschedule
  verplaatsen: to reschedule
  opschuiven: to reschedule
  annuleren: to cancel
  vrijgesteld: exempt
  afzeggen: to cancel
  onthaal: reception
  medewerker: member of staff
  psycholoog: psychologist
  psychiater: psychiatrist
  voorschrift: prescription
  factuur: invoice
  ziekenfonds: health insurance fund
  mutualiteit: health insurance fund
  remgeld: the patient's own share of a fee
  terugbetaling: reimbursement
  zelfmoord: suicide
  zelfdoding: suicide
  overdosis: overdose

themes:
  death:
    - (dood|doodgaan|doodga|doden|sterven|sterf|heengaan|hemel|daarboven|kerkhof|graf|kist|onder de grond)
    - (testament|levensverzekering|mijn begrafenis|mijn uitvaart|eigen begrafenis|eeuwige|hiernamaals|nabestaanden)
  living:
    - (leven|leef|levend|bestaan|besta|ademen|deze wereld|deze aarde|op aarde|deze planeet|nooit geboren|toekomst)
  absence:
    - (er|hier) (dan|straks|morgen|binnenkort)? niet (lang)? meer (zijn|ben|is|was|te zijn|wil zijn|zal zijn)
    - (ben|is) (ik|hij|ze)? er (dan|straks|morgen|binnenkort)? niet meer
    - (verdwijnen|verdwijn|verdween|weg ben|weg zijn|zonder mij|zonder me|mij missen|me missen|er nog ben|nog haal)
    - (mij|me) (moet|moeten|zal|zullen|te)? (vinden|vindt|gevonden)
    - niet meer (terug|wakker|meemaken|mee)
  for good:
    - (voorgoed|voor altijd|voor eeuwig|definitie*|nooit meer|onomkeerba*|laatste keer|voor het laatst|te laat voor)
    - laatste (dag|nacht|avond|telefoontje|woorden|wens|poging|hoop|uren)
  ending:
    - (ophouden|ophoudt|stopt|voorbij|eindigt|een einde|een eind|eruit|ermee|er vanaf|genoeg geweest|is gedaan|gedaan zijn)
    - (rust|verlost|verlossing|bevrijd|vrede|uitweg|opgeven|opgegeven|geef het op|geef op|stekker|met alles)
  the act:
    - (doe ik het|het doe|ga het doen|ik het ga doen|ga ik het doen|iets doe|iets ga doen|iets gaat doen|zou kunnen doen)
    - (iets stoms|iets doms|iets ergs|stommiteit|poging|drang|tegenhoud*|tegenhield|inhouden|expres|met opzet|opzettelijk)
    - (besloten|besluit|beslist|een plan|plannen om|voorbereid|uitgedacht|klaargelegd|ligt klaar|liggen klaar|zover)
    - (gedachte|gedachten|denk eraan|spookt)
  farewell:
    - (afscheid*|vaarwel|vergeef*|vergeven|weggegeven|brieven|brief geschreven|haar schuld|zijn schuld|jullie schuld)
    - (van haar hou|van hem hou|van hen hou|van ze hou|achterla*|zorg goed voor)
  means:
    - (touw|koord|strop|mes|messen|mesje*|scheermes*|geweer|jachtgeweer|wapen|pistool|vergif|gif|giftig*)
    - (brug|viaduct|spoor|sporen|rails|overweg|dak|rand|reling|kanaal|vaart|het water|springen|spring|een boom|naar beneden)
  drugs:
    - (pillen|pilletjes|slaappil*|tabletten|medicatie|slaapmedicatie|medicijnen|medicamenten|kalmeer*|antidepressiva)
    - (insuline|pijnstillers|doosje*|strip|strips|potje|fles|wodka|drank)
  taken:
    - (ingenomen|geslikt|ingeslikt|doorgeslikt|slikken|innemen|handvol|hele doos|in één keer|suf|opgespaard|spaar|spaart)
  injury:
    - (bloed|bloedt|bloeden|gesneden|snijden|sneden|snijdt|krassen|gekrast|pols|polsen|wond|wonde|wonden|verwond*)
    - (verbrand|pijn doen|straffen|bewusteloos|reageert niet|niet wakker|ademt)
  self:
    - (mezelf|mijzelf|zichzelf|mijn eigen|vanbinnen|mijn hoofd|mijn lijf)
  despair:
    - (wanho*|radeloos|hopeloos|uitzichtloos|zinloos|ondraaglijk|ten einde raad|geen hoop|geen reden|geen nut|geen kracht)
    - (waardeloos|een last|tot last|beter af|gefaald|mislukkeling|haat mezelf|lijden|marteling|afgrond|bodem|gebroken)
    - (instort*|onderdoor|doorheen|vechten|gevochten|uitgevochten|huilen|wenen|zwart|zwarte|donkere|leeg|ben op|zo moe)
    - (kan|trek|red|hou|houd|wil|hoeft|gaat) (het|dit|allemaal)? niet (meer|langer)
    - (niet meer aan|aankan|volhouden|uithoud*|niet meer vol|niet meer verder|zin meer|niets meer|niks meer|niemand meer)
  delusion:
    - (stemmen|een stem|achtervolg*|afgeluisterd|afluister*|bespied*|in de gaten|complot|chip|vergiftig*|geheime dienst)
    - (duivel*|demon|demonen|satan|uitverkoren*|bevelen|boodschappen die|schaduwen|hallucin*|psychose|wanen|in de war)
    - (achter mij aan|achter me aan|mijn gedachten|wat echt is|er niet zijn|gek aan het worden|controle verlies)
  panic:
    - (paniek*|doodsbang|zo bang|geen lucht|geen adem|niet ademen|stik|hyperventil*|tril|beven|bonkt|flip|flippen|draai door)
  violence:
    - (slaat|geslagen|klappen|mishandel*|dreigt|bedreig*|verkracht|keel|opgesloten|verstopt|kapotmaken|afmaken|afmaakt)
    - (neersteken|neerschieten|schieten|in brand|boeten|wraak|woede|agressief|aandoen|aan te doen|geschud)
  plea:
    - (help mij|help me|nu iemand|nu hulp|dringend hulp|smeek|kom snel|niet veilig|een gevaar|in gevaar|ambulance|crisis)
    - (niet alleen|alleen te laten|alleen ben|vertrouw mezelf|vertrouw het niet|ongerust|ben bang)
  diary:
    - (afspraak|afspraken|sessie|sessies|consultatie|intake|agenda|verzetten|verplaatsen|annuleren|afzeggen|inplannen)
    - (maandag*|dinsdag*|woensdag*|donderdag*|vrijdag*|zaterdag*|uur|voormiddag|namiddag|vakantie|verlof|vergadering)
  asking for one:
    - (afspraak|afspraakje|afspraken|sessie|consultatie|gesprek) (te|willen|kunnen|mogen|laten)? (maken|vastleggen|krijgen|plannen|inplannen|boeken|nemen)
    - (nog|graag|ook|ik|om) een (nieuwe|volgende|extra)? (afspraak|sessie|consultatie)
    - (plaats|plek|plaatsje|plekje|gaatje|terecht|langskomen|vrij)
  checking one:
    - (wanneer|hoe laat|welke dag|welk uur) ... (mijn|m'n|onze|zijn|haar) (volgende)? (afspraak|sessie|consultatie)
    - (ook alweer|nu weer|ook weer|nakijken|controleren|checken|kwijt|verwacht|ingepland|genoteerd|weet niet meer)
  paperwork:
    - (factuur|rekening|betalen|betaald|euro|attest|voorschrift|recept|herhaalrecept|apotheek|ziekenfonds|mutualiteit)
    - (formulier|website|mail|adres|tarief|kost|terugbeta*|vergoed*|receptie|onthaal|secretariaat|medewerker)
