### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/deviyan-engine.ftl, and the glossary is in docs/reference/translating.md.

deviyan-hint-best = හොඳම ඇදුමයි
deviyan-hint-only-move = ඇති එකම ඇදුමයි
deviyan-hint-holds-out = වැඩිම වේලාවක් ඔරොත්තු දෙනවා
deviyan-hint-encloses = { $moves ->
        [1] දිවියන් කොටු කරනවා
       *[other] ඇදුම් { $moves }කින් දිවියන් කොටු කරනවා
    }
deviyan-hint-saves = { $point } හි එළදෙන බේරනවා
deviyan-hint-offers = { $point } හි එළදෙන ඇමක් ලෙස දෙනවා
deviyan-hint-narrows = { $points ->
        [0] දිවියන්ට යාමට ඉඩක් තියන්නේ නැහැ
        [one] දිවියන්ට යන්න එක තැනක් විතරක් ඉතිරි කරනවා
       *[other] දිවියන්ට යන්න තැන් { $points }ක් විතරක් ඉතිරි කරනවා
    }
deviyan-hint-covers = { $point } හි එළදෙන රකිනවා
deviyan-hint-blocks = දිවියන් { $point } ට ඒම වළක්වනවා
deviyan-hint-builds = ආරක්ෂිත තිතක රැළ තර කරනවා
deviyan-hint-regroups = ඉදිරියට යාමට රැළ සූදානම් කරනවා
deviyan-hint-shuts = { $door } වහනවා
deviyan-hint-bars = { $door } වෙත යන මඟ අහුරනවා
deviyan-hint-fills = දිවියන් ගුහාවක් කර ගැනීමට සිතන { $triangle } තුළ එළදෙනක් තියනවා
deviyan-hint-crowds = ගුහාවක් වෙන්න බැරි ලෙස { $triangle } පුරවනවා
deviyan-hint-faces-den = අනෙක් ඇදුම් වගේමයි; එළදෙන්නු මොනවා කළත් දිවියෝ ආරක්ෂිත ගුහාවකට යනවා
deviyan-hint-makes-for = { $door } දෙසට යනවා
deviyan-hint-reaches-den = { $triangle } තුළ ආරක්ෂිත ගුහාවක් තහවුරු කරනවා
deviyan-hint-holds-den = { $triangle } තුළ ගුහාව රැක ගන්නවා
deviyan-hint-wins = { $moves ->
        [1] තරගය දිනනවා
       *[other] ඇදුම් { $moves }කින් දිනනවා
    }
deviyan-hint-last-cow = ජයට ඕනෑ අවසන් එළදෙන අල්ලනවා
deviyan-hint-only-escape = කොටු නොවී බේරීමට ඇති එකම මඟයි
deviyan-hint-takes = { $point } හි එළදෙන අල්ලනවා
deviyan-hint-takes-many = එළදෙනුන් { $cows }ක් අල්ලනවා
deviyan-hint-forks = එකවර එළදෙනුන් { $cows }කට තර්ජනය කරනවා
deviyan-hint-threatens = { $point } හි එළදෙනට තර්ජනය කරනවා
deviyan-hint-lair = කොටු කිරීමට අපහසු තැනක දිවියා තියනවා
deviyan-hint-keeps-room = { $points ->
        [0] දිවියන්ට දිගටම යාමට ඉඩ දෙනවා
        [one] දිවියන්ට යන්න එක තැනක් ඉතිරි කරනවා
       *[other] දිවියන්ට යන්න තැන් { $points }ක් ඉතිරි කරනවා
    }

deviyan-loss-best = { $played } හොඳම ඇදුමයි
deviyan-loss-none = { $played } ද { $best } තරම්ම වාගේ හොඳයි
deviyan-loss-decided = ප්‍රතිඵලය බොහෝ දුරට තීරණය වී ඇති නිසා { $played } ලොකු වෙනසක් කරන්නේ නැහැ; හොඳම ඇදුම { $best }
deviyan-loss-slower = { $moves ->
        [1] { $played } ද දිනනවා; { $best } එක ඇදුමකින් ඉක්මන්
       *[other] { $played } ද දිනනවා; { $best } ඇදුම් { $moves }කින් ඉක්මන්
    }
deviyan-loss-sooner = { $moves ->
        [1] හැම ඇදුමක්ම මෙන් { $played } ද පරදිනවා; { $best } තව එක ඇදුමක් ඔරොත්තු දෙනවා
       *[other] හැම ඇදුමක්ම මෙන් { $played } ද පරදිනවා; { $best } තව ඇදුම් { $moves }ක් ඔරොත්තු දෙනවා
    }
deviyan-loss-game = { fault-game }; හොඳම ඇදුම { $best }
deviyan-loss-enclosed = { fault-enclosed }; හොඳම ඇදුම { $best }
deviyan-loss-missed-win = { $moves ->
        [1] { fault-missed-win }; { $best } එකවරම දිනනවා
       *[other] { fault-missed-win }; { $best } ඇදුම් { $moves }කින් දිනනවා
    }
deviyan-loss-cow = { fault-cow }; හොඳම ඇදුම { $best }
deviyan-loss-cow-soon = { fault-cow-soon }; හොඳම ඇදුම { $best }
deviyan-loss-exposes = { $played } නිසා { $point } හි එළදෙන පැනීමකට නිරාවරණය වෙනවා; හොඳම ඇදුම { $best }
deviyan-loss-missed-cow = { fault-missed-cow }; හොඳම ඇදුම { $best }
deviyan-loss-missed-cow-soon = { fault-missed-cow-soon }; හොඳම ඇදුම { $best }
deviyan-loss-door-open = { fault-door-open }; හොඳම ඇදුම { $best }
deviyan-loss-triangle-open = { fault-triangle-open }; හොඳම ඇදුම { $best }
deviyan-loss-allows-den = { fault-allows-den }; හොඳම ඇදුම { $best }
deviyan-loss-parted = { fault-parted }; හොඳම ඇදුම { $best }
deviyan-loss-too-soon = { fault-too-soon }; හොඳම ඇදුම { $best }
deviyan-loss-door-shut = { fault-door-shut }; හොඳම ඇදුම { $best }
deviyan-loss-missed-den = { fault-missed-den }; { $best } එය තහවුරු කරනවා
deviyan-loss-leaves-den = { fault-leaves-den }; { $best } එය රැක ගන්නවා
deviyan-loss-keeps-den = { $played } ඇද්ද පසුවත් දිවියන්ට ගුහාවක් සහතිකයි
deviyan-loss-faces-den = { $played } දිවියන්ගේ ගුහාව වළක්වන්නේ නැහැ; වෙන කිසිම ඇදුමකටත් එය කරන්න බැහැ
deviyan-loss-room = { fault-room }; { $best } ඇද්දා නම් { $fewer }ක් පමණයි
deviyan-loss-cramped = { fault-cramped }; හොඳම ඇදුම { $best }
deviyan-loss-chance = { $played } නිසා දිනීමේ අවස්ථාව { $before }% සිට { $after }% දක්වා අඩු වෙනවා; හොඳම ඇදුම { $best }

door-north = උතුරු දොරටුව
door-east = නැගෙනහිර දොරටුව
door-south = දකුණු දොරටුව
door-west = බටහිර දොරටුව
triangle-north = උතුරු ත්‍රිකෝණය
triangle-east = නැගෙනහිර ත්‍රිකෝණය
triangle-south = දකුණු ත්‍රිකෝණය
triangle-west = බටහිර ත්‍රිකෝණය
