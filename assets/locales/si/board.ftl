### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/board.ftl, and the glossary is in docs/reference/translating.md.

seeds-cowrie = කවඩි
seeds-tamarind = සියඹලා ඇට
speed-slow = සෙමින්
speed-normal = සාමාන්‍ය
speed-fast = වේගයෙන්
speed-instant = ක්ෂණික

board-in-hand = තබන්න ඇති
board-taken = ඇල්ලුවා
steps-left = { $steps ->
        [1] පියවරක් ඉතිරි
       *[other] පියවර ඉතිරි
    }
board-den = ගුහාව

picture-width = රූපයක පළල පික්සල 1 සිට { $widest } දක්වා විය හැක; { $width } විය නොහැක
picture-failed = රූපය ඇඳිය නොහැකි විය: { $cause }

spot-seeds = { $seeds ->
        [0] { $hole }, හිස්
        [one] { $hole }, එක ඇටයක්
       *[other] { $hole }, ඇට { $seeds }ක්
    }
spot-kasi = { $hole }, කාසි වළ, ඇට { $seeds }යි
spot-claimed = හිමිකම: { $side }
spot-blind = { $hole }, වැසූ වළ
spot-covered = { $hole }, හංගලා
spot-leopard = { $point }, දිවියා
spot-cow = { $point }, එළදෙන
spot-empty = { $point }, හිස්
spot-selected = තෝරලා
spot-target = තෝරාගත් ඉත්තාට මෙතැනට යන්න පුළුවන්
spot-threatened = දිවියෙකුට මේ එළදෙන අල්ලන්න පුළුවන්
spot-hint = යෝජිත ඇදුම
spot-highlighted = ලකුණු කරලා
spot-room = දිවියන්ට මෙතැනට එන්න පුළුවන්
spot-den = දිවියන්ගේ ගුහාව තුළ
spot-mistake = ඇද්ද ඇදුම
spot-shortfall = { $seeds ->
        [0] හොඳම ඇදුම
       *[other] හොඳම ඇදුමට වඩා ඇට { $seeds }ක් අඩුයි
    }
spot-shortfall-estimate = { $seeds ->
        [0] හොඳම ඇදුම වෙන්න පුළුවන්
       *[other] හොඳම ඇදුමට වඩා ඇට { $seeds }ක් පමණ අඩුයි
    }
spot-lead-lost = හොඳම ඇදුමට වඩා ඇට පරතරයෙන් { $seeds }ක් අහිමියි
spot-lead-lost-estimate = හොඳම ඇදුමට වඩා ඇට පරතරයෙන් { $seeds }ක් පමණ අහිමියි

sowing-lift = { $side } { $hole } සිට වපුරනවා.
sowing-relay = { $side } ඊළඟ වළ වන { $hole } අරගෙන දිගටම වපුරනවා.
sowing-onward = ඊළඟ වළ වන { $hole } හි ඇට තියෙන නිසා { $side } දිගටම වපුරනවා.
sowing-run = ඊළඟ වළ වන { $hole } ද හිස්; ඇට ගැනීම දිගටම යනවා.
sowing-cow = එළදෙනක්! { $hole } හි ඇට { $seeds } { $side } ගන්නවා.
sowing-stop = ඊළඟ වළ වන { $hole } හිස් නිසා වැපිරීම නවතිනවා.
sowing-stop-nothing = ඊළඟ වළ වන { $hole } හිස්; ගැනීමට කිසිවක් නැහැ.
sowing-endless = මේ වැපිරීම කිසිදා නොනවතින නිසා වාරය අවසන්.
sowing-too-long = 1,000 වරක් ගෙන වපුරා ඇති නිසා වාරය අවසන්.
sowing-kasi = ඊළඟ වළ { $hole } කාසි වළක්; ඒ නිසා වාරය අවසන්.
sowing-claim = { $side } { $hole } කාසි වළට හිමිකම් කියනවා.
sowing-claim-again = { $side } { $hole } කාසි වළට කලින්ම හිමිකම් කියා තියෙන නිසා වාරය ඉවරයි.
sowing-payout = { $hole } කාසි වළෙන් { $side } { $seeds ->
        [1] එක ඇටයක්
       *[other] ඇට { $seeds }ක්
    } ලබනවා.
sowing-payout-shared = { $hole } කාසි වළෙන් දෙදෙනාටම ඇට { $seeds } බැගින් ලැබෙනවා.
sowing-payout-nothing = { $hole } කාසි වළේ දෙන්න තරම් ඇට නැහැ.
sowing-unclaimed = { $hole } කාසි වළට කවුරුත් හිමිකම් කිව්වේ නැහැ; ඇට එහිම තියෙනවා.
sowing-capture = { $seeds ->
        [1] { $side } { $hole } හි ඇටය ගන්නවා.
       *[other] { $side } { $hole } හි ඇට { $seeds } ගන්නවා.
    }
sowing-pass = වපුරන්න ඇට නැති නිසා { $side } වාරය අත්හරිනවා.
sowing-board-empty = පුවරුව හිස් නිසා { $round } වන වටය අවසන්.
sowing-only-kasis = ඇට තියෙන්නේ කාසි වළවල්වල විතරක් නිසා { $round } වන වටය ඉවරයි.
sowing-row-empty = { $side } ළඟ වැපිරීමට ඇට නැති නිසා { $round } වන වටය අවසන්.
sowing-repetition = එකම පිහිටීම තුන් වරක් ආ නිසා { $round } වන වටය අවසන්; ඉතිරි ඇට බෙදා ගන්නවා.
sowing-refill = { $side } ගබඩාවෙන් පේළිය පුරවනවා.
sowing-blind = { $hole } පුරවන්න { $side } ළඟ ඇට මදි නිසා එය වැහෙනවා.

sowed = { $side } { $hole } වැපිරුවා.
sowed-and-captured = { $seeds ->
        [1] { $side } { $hole } වපුරා එක ඇටයක් ගත්තා.
       *[other] { $side } { $hole } වපුරා ඇට { $seeds }ක් ගත්තා.
    }
sowed-cows = { $cows ->
        [1] { $side } එළදෙනක් ලැබුවා.
       *[other] { $side } එළදෙනුන් { $cows }ක් ලැබුවා.
    }
sowed-claim = { $side } { $hole } කාසි වළට හිමිකම් කිව්වා.
sowed-reserve = { $side } ළඟ ගබඩාවේ ඇට { $seeds }යි.

moved-leopard-placed = { $point } හි දිවියෙකු තැබුවා.
moved-cow-placed = { $point } හි එළදෙනක් තැබුවා.
moved-leopard = දිවියෙක් { $from } සිට { $to } ට ගියා.
moved-cow = එළදෙනක් { $from } සිට { $to } ට ගියා.
moved-jump = දිවියෙක් { $from } සිට { $to } ට පැන { $over } හි එළදෙන ඇල්ලුවා.
moved-chain = දිවියෙක් { $from } සිට { $to } ට පැන එළදෙනුන් { $cows }ක් ඇල්ලුවා.
chain-open = නැවත පනින්න, නැත්නම් නැවතීමට දිවියා ක්ලික් කරන්න.

board-sentences = { $first } { $second }
