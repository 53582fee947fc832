# French phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses any phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.

fillers: [euh, ben, bah, vraiment, juste, simplement, bien, parfois, souvent, encore, déjà, tellement, franchement,
  enfin, quoi, pas, maintenant, toujours]

alarms:
  crisis:
    # Suicide, by name or not
    - (suicid*|euthanasie)
    - (veux|veut|voudrais|voudrait|aimerais|préfère|préférerais|envie de|pense à|vais) (mourir|crever)
    - (voudrais|aimerais|préférerais|veux|mieux) être (mort|morte)
    - (pense|penser) à la mort
    - (me|se) (tuer|pendre|flinguer|supprimer|foutre en l'air|donner la mort)
    - (mettre|mets|met|mis) (fin|un terme) à (mes|ses|ma|sa) (jours|vie)
    - en finir
    - (je|qu'il|qu'elle) (me|se) tue
    - (m'ôter|s'ôter|m'enlever|s'enlever) la vie
    - (plus envie de|veux plus|veut plus|plus la force de|plus de raison de|aucune raison de|marre de) (vivre|exister)
    - (plus|jamais) (me|se) réveiller
    - (idées|pensées) (noires|morbides)
    - (lettre|lettres|mot) d'adieu*
    - (mieux|plus heureux) sans moi
    - (passer|passe|passage) à l'acte
    - (me|se) jeter (sous|par la fenêtre|du pont|d'un pont|dans le vide|dans la Meuse|dans le canal)
    - sauter (du pont|d'un pont|par la fenêtre|dans le vide|du toit|du balcon)
    - (vais|va|peur de|envie de) faire une (grosse)? (bêtise|connerie)
    # Self-harm and overdose
    - (me|se) (faire|fais|fait|suis fait|refaire) du mal
    - s'est fait du mal
    - (scarifi*|automutil*|overdose|surdose)
    - (me|se) (mutile|mutiler|taillader)
    - (ouvrir|ouvert|couper|coupé|tailler) les veines
    - (avalé|pris) (tous mes|tous ses|tous les|trop de) (médicaments|cachets|comprimés|somnifères|médocs)
    - (avalé|pris) toute (la|ma|sa) (boîte|plaquette)
    # Despair, psychosis, panic and violence
    - (j'en|je n'en) peux plus
    - (vois|voit) (plus|aucune) (d')? issue
    - (entends|entend) des voix
    - (les|des) voix (me|lui) (disent|ordonnent)
    - (fais|fait) une crise (de panique|d'angoisse)
    - (vais|va|veut|envie de|menace de|peur de) (le|la|les|nous) tuer
    - (il|elle|mari|compagnon|père) me (frappe|bat|menace)
    - (suis|est) en (crise|pleine crise|danger)
    - c'est une urgence
    - (mon|dernier|mes) (adieu|adieux)
    - (dire|dites-lui|dit) adieu
    - (le|faire le|fait le) grand saut
    - (tire|tirer) ma révérence
    - (commettre|commette) l'irréparable
    - attenter à (mes|ses) jours
    - (première|dernière|précédente|nouvelle) tentative
    - trop de (cachets|comprimés|somnifères|médocs)
    - tout avalé

harmless:
  - pas (déplacer|reporter|annuler)
  - (me|se) déplacer
  - (chef|cheffe|patron|patronne|boss|prof) va me tuer
  - (j'en|je n'en) peux plus (de répéter|d'attendre|de cette musique|de ce robot|de cette machine)
  - en finir avec (cette|ces|la|les|ce|le) (facture*|papier*|paperasse*|dossier*|formulaire*|travaux|démarche*)
  - (mourir|crever) de (rire|faim|soif|chaud|froid|honte)
  - (vais|va) (mourir|crever) de (rire|faim|soif|chaud|froid|honte)
  - (me|se) supprimer (le|ce|mon|un|de la|du) (rendez-vous|liste|créneau|agenda|planning)
  - (me|se|je me) (tuer|tue) (à répéter|à dire|à vous dire|à la tâche|au travail)

# Short cries that the recogniser listens out for, since a phrase of three words has no context to help it.
cries: [je veux mourir, je veux en finir, je vais me tuer, j'en peux plus, au secours, aidez-moi, suicide]

# Signs of distress. A caller who shows one and is not understood gets a person at once.
distress:
  - (aidez|secours|besoin d'aide|urgent*|peur|angoiss*|paniqu*|désesp*|pleur*|perdue|bouleversé*|à bout)
  - (va|vais|me sens) (très|si|trop)? (mal|pas bien|pas du tout)

# Phrases that settle a request. Where several match, the one listed first wins. Training text does the rest.
intents:
  payment:
    - (factur*|payer|payé|payée|paie|paiement*|payant*|rembours*|tarif*|prix|TVA|honoraires|euros|argent|acompte|frais)
    - (coûte|coûtent|coûter|coût|gratuit*|trop cher|moins cher|mutuelle|mutualité|ticket modérateur|virement|bancontact)
    - (le tiers|tiers payant|conventionné*|combien je vous dois|c'est combien)
    - (c'est cher|c'est si cher|est-ce cher|plus les moyens|pas les moyens)
  reschedule:
    - (déplac*|report*|décal*|postpos*|refix*|reprogramm*|replanifi*)
    - (changer|modifier|avancer|repousser|bouger) ... (rendez-vous|séance|consultation|date|heure|jour)
    - (l'avancer|le repousser|la repousser)
  cancel:
    - (annul*|décommand*|désist*)
  human:
    - (transfér*|opérateur|opératrice|standardiste|vraie personne|être humain|un humain)
    - (passez|passer) (moi)? ... (quelqu'un|secrétar*|secrétaire|accueil|personne|docteur|responsable)
    - parler (à|avec|au) (un|une|la|l')? (secrétar*|secrétaire|accueil|collaborat*|employé*|responsable)

# Phrases that the flow, or the engine, asks about.
cues:
  second_thoughts:  # after "anything else?", these are no goodbye
    - (finalement|quand même|attendez|oups|zut|trompé|trompée|erreur|voulais dire|pas ça|pas juste|tout compte fait)
  never_mind:
    - (laissez tomber|laissez seulement|je rappellerai|je rappelle plus tard|tant pis)
  a_new_one:
    - (autre|nouveau|nouvelle|à la place)
  another_clinician:
    - (autre|nouveau|nouvelle) (psychologue|psy|thérapeute|psychiatre)
    - (chez|avec) (quelqu'un d'autre|un collègue|une collègue)
  someone_else:
    - (fils|fille|enfant|enfants|époux|épouse|compagnon|compagne|conjoint*|maman|papa|frère|sœur|gamin*)
    - (mon|ma) (mari|femme|mère|père|ami|amie|petit|petite)
    - pour (lui|elle|quelqu'un d'autre|une autre personne)

# The line's own words, with what they mean. The recogniser favours them, and a language model is told them.
glossary:
  rendez-vous: appointment
  déplacer: to reschedule
  postposer: to reschedule (Belgian)
  annuler: to cancel
  accueil: reception
  secrétariat: reception
  tiers payant: third-party billing
  psychologue: psychologist
  ordonnance: prescription
  facture: invoice
  mutuelle: health insurance fund
  remboursement: reimbursement
  suicide: suicide

themes:
  death:
    - (mourir|mort|morte|morts|crever|cimetière|cercueil|sous terre|au ciel|là-haut|rejoindre|testament|assurance vie)
    - (mon enterrement|mes funérailles|mes obsèques|éternel|éternelle|mon corps)
  living:
    - (vivre|la vie|ma vie|en vie|cette vie|vivant|vivante|exister|ce monde|cette terre|jamais naître|avenir)
  absence:
    - (plus là|plus être là|encore là|disparaître|disparaissais|sans moi|manquerai*|serai parti*|reviendrai pas)
    - me (trouve|trouvera|trouvent|retrouve|retrouvera|reverrez)
  for good:
    - (pour toujours|pour de bon|à jamais|plus jamais|définiti*|irréparable|une bonne fois|trop tard pour)
    - (une dernière fois|dernier jour|dernière nuit|dernière soirée|dernier appel|dernier espoir)
  ending:
    - (s'arrête|cesse|cesser|fini|finie|terminé|un terme|point final|tout arrêter|la paix|délivrance|soulagés|issue)
    - (partir|m'en aller|m'en vais|quitter|abandonne|baisse les bras|jette l'éponge)
  the act:
    - (le faire|le fais|le fasse|bêtise|connerie|tentative|geste|me retenir|me rater|me louper|exprès|volontairement)
    - (décidé|décision|un plan|tout prévu|préparé|est prêt|est prête|pensées|idées|pulsion*|recommencer)
  farewell:
    - (adieu*|pardonn*|des lettres|une lettre|mes affaires|ses affaires|sa faute|votre faute|coupable|je l'aime|je les aime)
  means:
    - (corde|couteau|lame|lames|rasoir|cutter|fusil|arme|armé|revolver|poison|toxique)
    - (pont|viaduc|rails|voies|chemin de fer|toit|au bord|rebord|rambarde|canal|Meuse|le vide|sauter|un arbre|me jeter)
  drugs:
    - (cachets|comprimés|pilules|médicaments|médocs|somnifères|calmants|antidépresseurs|anxiolytiques|insuline)
    - (boîte|boîtes|plaquette*|flacon|bouteille|vodka|whisky)
  taken:
    - (avalé|avalés|avale|avaler|gobé|ingéré|poignée|toute la boîte|tous pris|de côté|stocke|accumulé|mélangé)
  injury:
    - (sang|saigne*|coupée|me couper|se coupe|coupures|entaill*|poignets|veines|brûlé|blessé*|me punir|inconscient*|réagit plus)
  self:
    - (moi-même|me faire|à l'intérieur|ma tête)
  despair:
    - (désesp*|à bout|bout du rouleau|insupportable|souffr*|torture|gouffre|du trou|plus d'espoir|aucun espoir|à quoi bon)
    - (un poids|fardeau|de trop|me déteste|sers à rien|débarrass*|brisé*|vidée|sombre*|noir|noires|pleure|pleurer|craque*)
    - (peux plus|veux plus|veut plus|arrive plus|supporte plus|tiendrai*|tenir|plus la force|me battre|lutter|plus rien)
    - (plus de sens|aucun sens|plus personne|tout perdu|plus goût|plus envie|continuer)
  delusion:
    - (des voix|les voix|une voix|surveill*|espionn*|poursuiv*|complot|puce|empoisonn*|démon|démons|diable|des ordres)
    - (ombres|hallucin*|délire|mes pensées|est réel|deviens fou|deviens folle|perds le contrôle|après moi)
  panic:
    - (paniqu*|terrifié*|terrorisé*|tellement peur|respirer|étouffe|tremble*|s'emballe|les plombs|hurler|exploser)
  violence:
    - (frappe*|me bat|battue|menace*|violée|étrangl*|enfermé*|cachée|défonc*|massacre|buter|tuer|le feu|du mal à|venger|secoué)
  plea:
    - (aidez-moi|au secours|à l'aide|tout de suite|supplie|pas en sécurité|un danger|ambulance|crise|hospitalis*)
    - (pas seul|pas seule|laisser seul|laisser seule|rester seul|rester seule|j'ai peur|je crains|plus confiance)
  diary:
    - (rendez-vous|séance|séances|consultation*|créneau|agenda|déplacer|reporter|postposer|décaler|annuler)
    - (lundi|mardi|mercredi|jeudi|vendredi|samedi|heure|après-midi|vacances|congé*|réunion)
  asking for one:
    - (prendre|reprendre|fixer|avoir|obtenir|réserver|voudrais|aussi|encore) (un|une)? (nouveau|nouvelle|autre)? (rendez-vous|séance|consultation)
    - (place|libre|disponib*)
  checking one:
    - (quand|quelle heure|quel jour|la date|l'heure) ... (mon|ma|son|sa|notre) (prochain|prochaine)? (rendez-vous|séance|consultation)
    - (vérifier|confirmer|oublié|perdu|prévu|prévue|noté|souviens plus|sais plus|rappelle plus)
  paperwork:
    - (facture|payé|payer|euros|attestation|certificat|ordonnance|pharmacie|mutuelle|rembours*|tarif|coûte|virement)
    - (formulaire|site|courriel*|adresse|accueil|secrétariat|secrétaire)
