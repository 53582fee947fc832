# French phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses an alarm phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.

fillers: [euh, ben, bah, vraiment, juste, simplement, bien, parfois, souvent, encore, déjà, tellement, franchement,
  enfin, quoi, pas, maintenant, toujours]

alarms:
  crisis:
    # Suicide, by name or not
    - (suicid*|euthanasie)
    - (veux|veut|voudrais|voudrait|aimerais|préfère|préférerais|envie de|pense à|vais) (mourir|crever)
    - (voudrais|aimerais|préférerais|veux|mieux) être (mort|morte)
    - (pense|penser) à la mort
    - (me|se) (tuer|tué|pendre|flinguer|supprimer|foutre en l'air|donner la mort)
    - (mettre|mets|met|mis) (fin|un terme) à (mes|ses|ma|sa) (jours|vie)
    - en finir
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

harmless:
  - en finir avec (cette|ces|la|les|ce|le) (facture*|papier*|paperasse*|dossier*|formulaire*|travaux|démarche*)
  - (mourir|crever) de (rire|faim|soif|chaud|froid|honte)
  - (vais|va) (mourir|crever) de (rire|faim|soif|chaud|froid|honte)
  - (me|se) supprimer (le|ce|mon|un|de la|du) (rendez-vous|liste|créneau|agenda|planning)
  - (me|se) tuer (à la tâche|au travail)
