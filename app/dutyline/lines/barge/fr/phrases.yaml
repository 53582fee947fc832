# French phrases that raise an alarm at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses any phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to a routine file in training/.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.
#
# "Gas", "brand" and "lek" never stand alone in a rule. Speech is judged while it is still coming in, and gasolie,
# brandstof and lekker all begin that way. By sound, "gaz" is also "gas", and "Leck" is the river Lek.

fillers: [euh, ben, bah, vraiment, juste, bien, très, fort, encore, déjà, enfin, quoi, là, ici, maintenant, toujours, soudain,
  complètement]

alarms:
  gas:
    - (fuite|fuites|odeur|nuage|dégagement|émanation|émanations|alarme|alerte|pleine|plein) de gaz
    - (alarme|alerte|sirène) gaz
    - (ça sent|on sent|sens|sentait|senti|pue|empeste|schlingue) (un peu|comme)? (le|du) gaz
    - gaz (qui)? (fuit|s'échappe*|s'échappait|sort|se dégage|se répand|siffle)
    - (perd|perdons|détecte|détecté|indique) du gaz
    - gaz dans (la|le|l') (timonerie|salle des machines|chambre des pompes|logement|cabine|cuisine|air)
    - (bouteille|bonbonne|conduite) de gaz ... (fuit|siffle|percée)
    # A class 2 substance with a word for escaping, in either order
    - (propane|butane|isobutane|GPL|GNL|méthane|gaz naturel|ammoniac|ammoniaque|classe 2|classe deux) ... (fuit|fuite|s'échappe*|s'échappait|se dégage|se répand|siffle|gicle|qui sort|odeur)
    - (éthylène|propylène|butadiène|butylène|isobutylène|chlorure de vinyle|dioxyde de carbone|CO2|chlore|hydrogène) ... (fuit|fuite|s'échappe*|s'échappait|se dégage|se répand|siffle|gicle|qui sort|odeur)
    - (fuit|fuite|s'échappe*|s'échappait|échappement de|dégagement|rejet|ça sent|on sent|je sens|sentait|pue|odeur|nuage) ... (propane|butane|isobutane|GPL|GNL|méthane|gaz naturel|ammoniac|ammoniaque|classe 2|classe deux)
    - (fuit|fuite|s'échappe*|s'échappait|échappement de|dégagement|rejet|ça sent|on sent|je sens|sentait|pue|odeur|nuage) ... (éthylène|propylène|butadiène|butylène|isobutylène|chlorure de vinyle|dioxyde de carbone|CO2|chlore|hydrogène)
    - (perd|perdons) (du|de l') (propane|butane|isobutane|GPL|GNL|méthane|gaz naturel|ammoniac|ammoniaque|classe 2|classe deux|éthylène|propylène|butadiène|butylène|isobutylène|chlorure de vinyle|dioxyde de carbone|CO2|chlore|hydrogène)
    - (fuite|fuit) ... (et|c'est|chargé) ... (propane|butane|GPL|GNL|ammoniac|éthylène|propylène|butadiène|chlorure de vinyle)
    # Vapour, smells, meters, valves, frost and symptoms
    - (vapeurs|émanations|de la vapeur|ça siffle|sifflement|chuinte|œuf pourri|œufs pourris)
    - odeur (bizarre|étrange|piquante|chimique|sucrée|suspecte|âcre|d'essence|de soufre|de solvant)
    - (drôle d'odeur|forte odeur)
    - ça (sent|pue|empeste) ... (essence|chimique|solvant|soufre|benzène|bizarre|drôle)
    - (nuage|panache) (blanc|jaune|toxique)
    - (détecteur|explosimètre|détection gaz|renifleur) ... (sonne|sonner|bipe|biper|hurle|déclench*|en alarme|s'affole)
    - soupape ... (crache|souffle|siffle|s'est ouverte)
    - (givre|glace) sur (la|le|une|un) (conduite|bride|tuyau|vanne)
    - (yeux|gorge) (qui|nous|me)? (piquent|pique|brûlent|brûle)
  danger:
    - (au secours|à l'aide|une urgence|en détresse|danger de mort|SAMU|abandonne le bateau|abandonner le navire)
    - (faut|appelez|envoyez|besoin d') (un)? médecin
    # Fire and explosion
    - (incendie|au feu|en feu|pris feu|prend feu|il y a le feu|y a le feu|on a le feu|départ de feu|flammes|ça brûle|ça flambe|ça crame|ça fume)
    - feu (à bord|dans la|dans le|en machine)
    - (bateau|moteur|timonerie|salle des machines|chambre des pompes|logement|cabine|cuisine) brûle
    - (de la fumée|fumée noire|fumée épaisse|plein de fumée|pleine de fumée|sent le brûlé|odeur de brûlé)
    - (explosion|explosé|déflagration|énorme boum)
    # In the water, or missing
    - (homme|quelqu'un|personne|matelot|enfant) (est)? (à la mer|à l'eau|dans l'eau)
    - (tombé|tombée|tombés) (à l'eau|à la flotte|dans l'eau|dans le canal|dans le fleuve|dans l'écluse|dans la citerne|dans la cale)
    - (par-dessus bord|se noie|noyé|noyade|porté disparu|manque un homme)
    - (matelot|second|apprenti|mari|femme|enfant) (a disparu|est introuvable)
    # Collision, grounding and sinking
    - (abordage|percuté|percutés|percuter|heurté|heurtés|éperonné|échouage|échouement|talonné|rentré dedans)
    - (est|sommes|suis|s'est|bateau) (échoué|échoués|échouée)
    - (touché|tapé|accroché) (le|la|un|une|l') (pont|porte|écluse|pile|quai|bateau|péniche|barge|voilier|appontement)
    - (on coule|nous coulons|bateau coule|péniche coule|va couler|sombrer|naufrage|chavir*|voie d'eau dans|a une voie d'eau|avons une voie d'eau)
    - (prend|prenons) (l'eau|de la gîte)
    - (timonerie|salle des machines|chambre des pompes|logement|cabine|cuisine|cale) (est)? (inondée|inondé|sous l'eau)
    # Injury
    - (blessé|blessée|blessés|blessure|inconscient*|évanoui*|sans connaissance|perdu connaissance|un malaise|dans les pommes)
    - (ne respire plus|respire pas|crise cardiaque|arrêt cardiaque|infarctus|AVC|saigne|du sang|électrocuté|ébouillanté|s'est effondré|s'est écroulé)
    - (douleur|mal) (dans|à) la poitrine
    - (jambe|bras|pied|main) (cassé|cassée|écrasé|écrasée|coincé|coincée)
    # Out of control
    - (à la dérive|on dérive|nous dérivons|ingouvernable|avarie de barre|panne de barre|panne de gouvernail|plus maître)
    - (plus de|perdu la|perdu le|perte de) (barre|gouvernail|propulsion|direction|moteur)
    - (barre|gouvernail|moteur) (ne répond plus|répond plus|a lâché|a calé|est bloqué|est bloquée)
  leak:
    - (fuite|fuites|fuit|fuient|suinte|dégouline|déversement|débordement|écoulement|irisation*|ça goutte|ça gicle)
    - (citerne|cuve) ... (déborde|débordé)
    - (flexible|tuyau|conduite|joint) (a|s'est|est)? (éclaté|crevé|rompu|déchiré|percé|lâché)
    - (gasoil|gazole|mazout|fioul|produit|huile|cargaison) (qui)? (coule|goutte|gicle|sur l'eau|dans l'eau|dans le cofferdam)
    - (nappe|film|flaque|traînée) (de|d') (huile|gasoil|gazole|mazout|produit|hydrocarbures)
    - (perd|perdons) (du|de la|de l') (produit|cargaison|gasoil|gazole|huile)
    - niveau (de|dans) la (citerne|cuve) ... (baisse|descend)
    - cargaison (chauffe|s'échauffe|monte en température)

harmless:
  - (personne n'est blessé|pas de blessé|pas de blessés)
  - (plein de|pleine de|odeur de|fuite de|ça sent le|on sent le|sens le|perd du|indique du) (gaz ole|gas oil)
  - (plein gaz|les gaz|manette des gaz)
  - (retour|récupération|reprise) (de|des) vapeurs
  - (robinet|évier|douche) (de|dans) la (cuisine|salle de bain|cabine) (qui)? (fuit|goutte)
  - (évier|douche|chasse d'eau|frigo|hublot) (qui)? fuit
  - fuite (au|du) robinet de (la)? cuisine
  - (exercice|exercice d'|extincteur|extincteurs d'|pompe|pompe à) incendie
  - exercice (d')? homme à la mer
  - (au|on a le|y a le|il y a le) feu (rouge|vert)
  - (planning|programme|projet) (est)? tombé à l'eau
  - (pas une urgence|à l'aide de|à l'aide du)
  # One letter away from an alarm word
  - déboursement

cries: [au feu, au secours, homme à l'eau, fuite de gaz, ça sent le gaz, on coule, mayday]

distress:
  - (aidez-moi|aidez-nous|secours|urgence|urgent|panique|peur|danger|accident|fumée|mon dieu|vite vite|tourne mal)

glossary:
  gazole: gas oil, a class 3 liquid and not a gas
  GPL: liquefied petroleum gas, class 2
  fuite: leak
  citerne: cargo tank
  soupape: relief valve
  timonerie: wheelhouse
  écluse: lock
  abordage: collision
  matelot: deckhand
  avalant: going downstream

themes:
  gas:
    - (propane|butane|isobutane|GPL|GNL|méthane|gaz naturel|ammoniac|ammoniaque|classe 2|classe deux)
    - (éthylène|propylène|butadiène|butylène|isobutylène|chlorure de vinyle|dioxyde de carbone|CO2|chlore|hydrogène)
  vapour:
    - (vapeur|vapeurs|émanation*|nuage|panache|givre|givré)
  smell:
    - (odeur|ça sent|sentait|pue|empeste|œuf pourri|œufs pourris|piquent|tousse|étouffe)
  detector:
    - (détecteur|explosimètre|capteur|capteurs|renifleur|biper|déclench*)
  escape:
    - (fuite|fuit|s'échappe*|s'échappait|siffle*|crache|souffle|goutte|suinte|gicle|déborde|déversement|flaque|nappe|éclaté)
  cargo gear:
    - (citerne|cuve|bride|conduite|tuyau|flexible|vanne|soupape|raccord|collecteur)
  fire:
    - (feu|incendie|flammes|brûle|flambe|fumée|ça fume|étincelles|extincteur*|explosé|déflagration)
  in the water:
    - (à l'eau|à la mer|par-dessus bord|se noie|bouée|disparu|introuvable)
  impact:
    - (abordage|percuté|percuter|heurté|rentré dans|échoué|talonné|rochers)
  sinking:
    - (on coule|sombrer|chavir*|gîte|penche|voie d'eau|prend l'eau|inondée|s'enfonce|brèche)
  injury:
    - (blessé|blessée|saigne|du sang|malaise|inconscient*|effondré|respire|poitrine|coincé|médecin|tombé)
  control:
    - (gouvernail|gouverner|la barre|de barre|dérive|amarres|a calé|marche arrière)
  plea:
    - (secours|aidez-nous|urgence|détresse|pompiers)
  schedule:
    - (arrivée|arrivera|retard|plus tard|heure|heures|demain|écluse|éclusage|créneau|décaler|disponible|prochain voyage)
  cargo and papers:
    - (gazole|fioul|essence|cargaison|chargé|chargement|déchargement|papiers|certificat|dégazage|soutage)
  everyday:
    - (plein gaz|les gaz|voyant|robinet de la cuisine|frigo|chantier|entretien|congés|relève|exercice)

cues:
  not_our_cargo:
    - (voisin*|autre bateau|à côté de nous|classe deux)
