### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/rules.ftl, and the glossary is in docs/reference/translating.md.

game-pallankuli = පල්ලාංකුලි
game-deviyan = දිවියන් කෙළිය
side-south = දකුණ
side-north = උතුර
side-leopards = දිවියෝ
side-cows = එළදෙන්නු

unknown-game = “{ $name }” නමින් ක්‍රීඩාවක් Pasu හි නැත: ඇත්තේ pallankuli සහ deviyan ය
unknown-rule = { $game } ක්‍රීඩාවේ “{ $key }” නමින් ගෙදර නීතියක් නැත: ඇති නීති { $known }
unknown-rule-value = “{ $key }” ගෙදර නීතිය “{ $value }” විය නොහැක: ගත හැකි අගයන් { $known }

not-a-hole = “{ $text }” වළක් නොවේ: වළවල් S1 සිට S7 දක්වා සහ N1 සිට N7 දක්වා ය
not-a-deviyan-move = “{ $text }” ඇදුමක් නොවේ: තැබීමට e5, යාමට e5-e6, පැනීමට e5xe7 ලෙස ලියන්න
not-a-point = පුවරුවේ “{ $text }” නමින් තිතක් නැත

illegal-game-over = තරගය අවසන්
illegal-not-your-hole = { $hole } තියෙන්නේ අනෙක් පේළියේ; දැන් අදින්න ඕනෑ { $mover }
illegal-blind-hole = { $hole } මේ වටයේ වහලා
illegal-kasi = { $hole } කාසි වළක්; එහි ඇට ගෙන වපුරන්න බැහැ
illegal-empty-hole = { $hole } හිස්
illegal-leopards-turn = දැන් දිවියන්ගේ වාරයයි
illegal-cows-turn = දැන් එළදෙනුන්ගේ වාරයයි
illegal-leopard-in-hand = දිවියන් දෙදෙනාම තබන තුරු දිවියෙකුට යන්න බැහැ
illegal-cows-in-hand = එළදෙනුන් 24ම තබන තුරු එළදෙනකට යන්න බැහැ
illegal-leopards-placed = දිවියන් දෙදෙනාම පුවරුවේ සිටින නිසා එකෙකු අදින්න ඕනෑ
illegal-cows-placed = එළදෙනුන් සියල්ල තබා ඇති නිසා එකක් අදින්න ඕනෑ
illegal-no-piece = { $point } හි ඉත්තෙක් නැහැ
illegal-point-taken = { $point } හිස් නැහැ
illegal-not-neighbours = { $to } ඉරක් දිගේ { $from } ට යාබද නැහැ
illegal-jump-as-step = එය පැනීමක්; ලියන්නේ { $from }x{ $to } ලෙසයි
illegal-must-capture = එක් දිවියෙකුට පනින්න පුළුවන් නිසා පනින්නම ඕනෑ
illegal-cow-jump = එළදෙනුන් පනින්නේ නැහැ
illegal-chain = එක් ඇදුමකදී දිවියා පනින්නේ එක් වරක් විතරයි
illegal-not-in-line = { $to } එකම ඉරක { $from } සිට දෙවැනි තිත නෙවෙයි
illegal-no-cow = උඩින් පැනීමට { $point } හි එළදෙනක් නැහැ

position-not-pallankuli = “{ $text }” පල්ලාංකුලි පිහිටීමක් නොවේ; එය 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S වැනි විය යුතුයි
position-not-deviyan = “{ $text }” දිවියන් කෙළියේ පිහිටීමක් නොවේ; එය c5,e5/d4,e6,f6 21 L 0 වැනි විය යුතුයි
position-not-a-side = “{ $text }” පිලක් නොවේ: { $first } හෝ { $second } ලියන්න
position-not-seeds = ඇට ගණන “{ $text }” විය නොහැක
position-not-cows = තැබීමට ඇති එළදෙනුන් ගණන “{ $text }” විය නොහැක
position-not-steps = පියවර ගණන “{ $text }” විය නොහැක
position-row-length = { $side } පිලේ පේළියට වළවල් 7ක් ඕනෑ; ඇත්තේ { $found }කි
position-seed-total = ඇටවල එකතුව { $wanted } විය යුතුයි; ඇත්තේ { $found }කි; ඇට එකතු කරන්න හෝ අඩු කරන්න
position-cow-in-hole = { $hole } හි ඇට { $seeds }ක් ඇත; ඒවා එළදෙනක් ලෙස ගෙන තිබිය යුතුයි. ඇටයක් දමන්න හෝ ගන්න
position-kasi-empty = { $hole } කාසි වළකි; එය කිසි විටෙක හිස් වන්නේ හෝ වැසෙන්නේ නැත; එයට ඇටයක් දමන්න
position-claim-without-kasi = { $hole } වළට හිමිකම් කියා ඇත; නමුත් මේ නීතිවල කාසි වළවල් නැත
position-claim-after-end = තරගය අවසන් නිසා කාසි වළකට හිමිකම් කියන්න බැහැ; හිමිකම ඉවත් කරන්න
position-row-blind = { $side } පිලේ වළවල් සියල්ල වසා ඇත; එක වළක් විවෘත කරන්න
position-blind-before-open = { $blind } වසා ඇතත් { $open } විවෘතයි: වැසූ වළවල් තිබිය යුත්තේ පේළියේ අගයි. { $blind } අරින්න හෝ { $open } වසන්න
position-two-pieces = { $point } හි ඉත්තන් දෙදෙනෙක් සිටිති
position-too-many-leopards = දිවියන් { $found }ක් සිටිති; ක්‍රීඩාවට ඇත්තේ දෙදෙනෙකි
position-too-many-cows = තැබූ සහ තැබීමට ඇති එළදෙනුන් { $found }ක් සිටිති; ක්‍රීඩාවට ඇත්තේ 24කි; කිහිපයක් ඉවත් කරන්න
position-steps-too-early = පියවර ගණින්නේ සියලු එළදෙනුන් තැබූ පසුවයි; පියවර 0 කරන්න
position-missing-leopard = දිවියෙක් අඩුයි: මුල් වාර දෙකේදීම දෙදෙනාම තැබේ

ending-equal-seeds = දෙදෙනාටම ඇට { $seeds } බැගින් ඇත
ending-more-seeds = { $winner } වැඩි ඇට ගණනක් ගත්තා, { $most }–{ $least }
ending-cannot-fill = { $seeds ->
        [0] { $loser } ළඟ ඇට ඉතිරි නැහැ
        [one] { $loser } ළඟ තියෙන්නේ එක ඇටයයි; වළක් පිරවීමට මදි
       *[other] { $loser } ළඟ තියෙන්නේ ඇට { $seeds }යි; වළක් පිරවීමට මදි
    }
ending-enclosed = දිවියන් කොටු වෙලා; දෙදෙනාටම යන්න බැහැ
ending-cows-taken = දිවියන් එළදෙනුන් { $cows }ක් අල්ලා ගත්තා
ending-cows-cannot-move = එළදෙනුන්ට යාමට තැනක් නැහැ
ending-out-of-patience = පියවර { $steps }ක් තුළ එළදෙනුන් දිවියන් කොටු කළේ නැහැ
