### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/deviyan-engine.ftl, and the glossary is in docs/translating.md.

deviyan-hint-best = හොඳම ඇදුමයි
deviyan-hint-only-move = ඇති එකම ඇදුමයි
deviyan-hint-holds-out = වැඩිම වේලාවක් ඔරොත්තු දෙයි
deviyan-hint-encloses = { $moves ->
        [1] දිවියන් කොටු කරයි
       *[other] ඇදුම් { $moves }කින් දිවියන් කොටු කරයි
    }
deviyan-hint-saves = { $point } හි එළදෙන බේරයි
deviyan-hint-offers = { $point } හි එළදෙන ඇමක් ලෙස දෙයි
deviyan-hint-narrows = { $points ->
        [0] දිවියන්ට යාමට ඉඩක් නොතබයි
        [one] දිවියන්ගේ ඉඩ එක තිතකට අඩු කරයි
       *[other] දිවියන්ගේ ඉඩ තිත් { $points }කට අඩු කරයි
    }
deviyan-hint-covers = { $point } හි එළදෙන රකියි
deviyan-hint-blocks = දිවියන් { $point } ට ඒම වළක්වයි
deviyan-hint-builds = ආරක්ෂිත තිතක රැළ තර කරයි
deviyan-hint-regroups = ඉදිරියට යාමට රැළ සූදානම් කරයි
deviyan-hint-shuts = { $door } වසයි
deviyan-hint-bars = { $door } වෙත යන මඟ අහුරයි
deviyan-hint-fills = දිවියන් ගුහාවක් කර ගැනීමට සිතන { $triangle } තුළ එළදෙනක් තබයි
deviyan-hint-crowds = ගුහාවක් විය නොහැකි ලෙස { $triangle } පුරවයි
deviyan-hint-faces-den = කල් මැරීමක් පමණි; කිසිම ඇදුමකට ගුහාව වැළැක්විය නොහැක
deviyan-hint-makes-for = { $door } දෙසට යයි
deviyan-hint-reaches-den = { $triangle } තුළ ගුහාවක් තහවුරු කරයි
deviyan-hint-holds-den = { $triangle } තුළ ගුහාව රැක ගනියි
deviyan-hint-wins = { $moves ->
        [1] තරගය දිනයි
       *[other] ඇදුම් { $moves }කින් දිනයි
    }
deviyan-hint-last-cow = ජයට ඕනෑ අවසන් එළදෙන අල්ලයි
deviyan-hint-only-escape = කොටු නොවී බේරීමට ඇති එකම මඟයි
deviyan-hint-takes = { $point } හි එළදෙන අල්ලයි
deviyan-hint-takes-many = එළදෙනුන් { $cows }ක් අල්ලයි
deviyan-hint-forks = එකවර එළදෙනුන් { $cows }කට තර්ජනය කරයි
deviyan-hint-threatens = { $point } හි එළදෙනට තර්ජනය කරයි
deviyan-hint-lair = කොටු කිරීමට අපහසු තැනක දිවියා තබයි
deviyan-hint-keeps-room = { $points ->
        [0] දිවියන්ට දිගටම යාමට ඉඩ දෙයි
        [one] දිවියන්ට එක තිතක ඉඩක් ඉතිරි කරයි
       *[other] දිවියන්ට තිත් { $points }ක ඉඩක් ඉතිරි කරයි
    }

deviyan-loss-best = { $played } හොඳම ඇදුමයි
deviyan-loss-none = { $played } ද { $best } තරම්ම වාගේ හොඳයි
deviyan-loss-decided = ප්‍රතිඵලය බොහෝ දුරට තීරණය වී ඇති නිසා { $played } ලොකු වෙනසක් නොකරයි; හොඳම ඇදුම { $best }
deviyan-loss-slower = { $moves ->
        [1] { $played } ද දිනයි; { $best } එක ඇදුමකින් ඉක්මන්
       *[other] { $played } ද දිනයි; { $best } ඇදුම් { $moves }කින් ඉක්මන්
    }
deviyan-loss-sooner = { $moves ->
        [1] හැම ඇදුමක්ම මෙන් { $played } ද පරදී; { $best } තව එක ඇදුමක් ඔරොත්තු දෙයි
       *[other] හැම ඇදුමක්ම මෙන් { $played } ද පරදී; { $best } තව ඇදුම් { $moves }ක් ඔරොත්තු දෙයි
    }
deviyan-loss-game = { $played } නිසා තරගය පරදී; හොඳම ඇදුම { $best }
deviyan-loss-enclosed = { $played } නිසා එළදෙනුන්ට දිවියන් කොටු කළ හැක; හොඳම ඇදුම { $best }
deviyan-loss-missed-win = { $moves ->
        [1] { $played } නිසා ජයක් මඟහැරුණා; { $best } එකවරම දිනයි
       *[other] { $played } නිසා ජයක් මඟහැරුණා; { $best } ඇදුම් { $moves }කින් දිනයි
    }
deviyan-loss-cow = { $played } නිසා { $point } හි එළදෙන අහිමි වේ; හොඳම ඇදුම { $best }
deviyan-loss-cow-soon = { $played } නිසා ළඟදීම එළදෙනක් අහිමි වේ; හොඳම ඇදුම { $best }
deviyan-loss-exposes = { $played } නිසා { $point } හි එළදෙන පැනීමකට නිරාවරණය වේ; හොඳම ඇදුම { $best }
deviyan-loss-missed-cow = { $played } නිසා { $point } හි එළදෙන බේරී යයි; හොඳම ඇදුම { $best }
deviyan-loss-missed-cow-soon = { $played } නිසා එළදෙනක් අල්ලා ගැනීමේ අවස්ථාවක් මඟ හැරේ; හොඳම ඇදුම { $best }
deviyan-loss-door-open = { $cows ->
        [0] { $played } නිසා { $door } විවෘතව පවතී; හොඳම ඇදුම { $best }
        [1] { $played } නිසා, අතේ එක එළදෙනක් සිටියදී { $door } විවෘතව පවතී; හොඳම ඇදුම { $best }
       *[other] { $played } නිසා, අතේ එළදෙනුන් { $cows }ක් සිටියදී { $door } විවෘතව පවතී; හොඳම ඇදුම { $best }
    }
deviyan-loss-triangle-open = { $played } නිසා { $triangle } දිවියන්ට විවෘතව පවතී; හොඳම ඇදුම { $best }
deviyan-loss-allows-den = { $played } නිසා දිවියන්ට { $triangle } ගුහාවක් කර ගත හැක; හොඳම ඇදුම { $best }
deviyan-loss-parted = { $played } නිසා එළදෙනුන්ට දිවියන් දෙදෙනා වෙන් කළ හැක; හොඳම ඇදුම { $best }
deviyan-loss-too-soon = { $played }: අතේ තවත් එළදෙනුන් { $cows }ක් සිටියදී { $triangle } තුළට යාම ඉක්මන් වැඩියි; හොඳම ඇදුම { $best }
deviyan-loss-door-shut = { $played } නිසා එළදෙනුන්ට { $door } වැසිය හැක; හොඳම ඇදුම { $best }
deviyan-loss-missed-den = { $played } නිසා { $triangle } තුළ ගුහාවක් මඟහැරේ; { $best } එය තහවුරු කරයි
deviyan-loss-leaves-den = { $played } නිසා { $triangle } තුළ ගුහාව අහිමි වේ; { $best } එය රැක ගනියි
deviyan-loss-keeps-den = { $played } ඇද්ද පසුවත් දිවියන්ට ගුහාවක් සහතිකයි
deviyan-loss-faces-den = { $played } දිවියන්ගේ ගුහාව නොවළක්වයි; වෙන කිසිම ඇදුමකටත් එය කළ නොහැක
deviyan-loss-room = { $played } දිවියන්ට තිත් { $points }ක ඉඩක් දෙයි; { $best } ඇද්දා නම් { $fewer }ක් පමණයි
deviyan-loss-cramped = { $points ->
        [0] { $played } නිසා එළදෙනුන්ට දිවියන්ගේ ඉඩ නැති කළ හැක; හොඳම ඇදුම { $best }
        [1] { $played } නිසා එළදෙනුන්ට දිවියන්ගේ ඉඩ එක තිතකට අඩු කළ හැක; හොඳම ඇදුම { $best }
       *[other] { $played } නිසා එළදෙනුන්ට දිවියන්ගේ ඉඩ තිත් { $points }කට අඩු කළ හැක; හොඳම ඇදුම { $best }
    }
deviyan-loss-chance = { $played } නිසා දිනීමේ අවස්ථාව { $before }% සිට { $after }% දක්වා අඩු වේ; හොඳම ඇදුම { $best }

door-north = උතුරු දොරටුව
door-east = නැගෙනහිර දොරටුව
door-south = දකුණු දොරටුව
door-west = බටහිර දොරටුව
triangle-north = උතුරු ත්‍රිකෝණය
triangle-east = නැගෙනහිර ත්‍රිකෝණය
triangle-south = දකුණු ත්‍රිකෝණය
triangle-west = බටහිර ත්‍රිකෝණය
