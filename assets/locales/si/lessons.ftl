### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/lessons.ftl, and the glossary is in docs/reference/translating.md.

lesson-step = පියවර { $number } / { $total }
lesson-back = ආපසු
lesson-next = ඊළඟ
lesson-skipped = හරි ලකුණ ගන්න, මඟ හැරි පියවරවලට ආපසු ගොස් ඒවා කරන්න.
lesson-skip = මඟහරින්න
lesson-rules = නීති: { $rules }
lesson-other-rules = වෙනස් කරන්න…
lesson-row = පියවර { $number }: { $title }
lesson-row-done = පියවර { $number }: { $title }, ඉවරයි
lesson-again = නැවත කරන්න
lesson-miss = එහෙම අදින්නත් පුළුවන්. ඒත් දැන් ලකුණු කළ ඇදුම ඇද බලමු.
lesson-end = දැන් ඔබ සූදානම්!
lesson-play = පළමු තරගය අරඹන්න
lesson-sequel = ඊළඟ පාඩම: { $lesson }
lesson-feed-cows = ඔබේ එළදෙනුන් පෝෂණය කරන්න
lesson-capture = අල්ලා ගැනීම සොයන්න
lesson-guard = ඔබේ ඇට රැකගන්න
lesson-keep-moves = වාර අතේ තබාගන්න
lesson-plan-ahead = කලින් සැලසුම් කරන්න
lesson-safe-points = ආරක්ෂිත තැන්
lesson-hunt = එකවර දෙදෙනෙකු දඩයම් කරන්න
lesson-wall = පවුරක් බඳින්න
lesson-keep-room = දුවන්න ඉඩ තබාගන්න
lesson-trap = උගුල වසන්න
lesson-dens = දොරටු සහ ගුහා

lesson-deviyan-board = දිවියෝ සහ එළදෙන්නු
lesson-deviyan-board-text = එක් අයෙකුට දඩයම් කරන දිවියන් දෙදෙනෙක්. අනෙකාට උන් කොටු කරන්න හදන එළදෙනුන් 24ක්. අපි පිල් දෙකෙන්ම සෙල්ලම් කර බලමු.
lesson-deviyan-place = තබන්න
lesson-deviyan-place-text = මුලදී පුවරුව හිස්. දෙදෙනා මාරුවෙන් මාරුවට හිස් තිතක ඉත්තෙකු තබනවා. මුලින්ම දිවියෝ.
lesson-deviyan-place-task = ලකුණු කළ e5 තිතේ දිවියෙකු තබන්න.
lesson-deviyan-place-done = හොඳ තැනක්! පළමු එළදෙනත් ආවා. දෙවැනි දිවියා තැබූ පසු දඩයම පටන් ගන්නවා.
lesson-deviyan-step = පියවරක් යන්න
lesson-deviyan-step-text = දිවියන් දෙදෙනාම තැබූ පසු, හැම වාරයකම එකෙක් ඉරක් දිගේ ඊළඟ හිස් තිතට යනවා.
lesson-deviyan-step-task = e5 හි දිවියා ක්ලික් කර, ඊළඟට e6 තිත ක්ලික් කරන්න.
lesson-deviyan-step-done = අන්න හරි. මේ අතර එළදෙනුන් වාරයකට එක බැගින් එනවා.
lesson-deviyan-jump = පනින්න
lesson-deviyan-jump-text = දිවියා එළදෙනක් අල්ලන්නේ ඇයට උඩින් කෙළින් පැන, පිටුපසම ඇති හිස් තිතට යාමෙනුයි.
lesson-deviyan-jump-task = e5 සිට e7 ට පනින්න.
lesson-deviyan-jump-done = අහුවුණා! එළදෙනුන් අටක් ඇල්ලුවොත් ජය දිවියන්ට.
lesson-deviyan-protect = රැකගන්න
lesson-deviyan-protect-text = දැන් ඔබ එළදෙනුන්ගේ පිලේ. e6 හි එළදෙන අනතුරේ. ඇයට දුවන්න බැහැ: 24ම තබන තුරු කිසි එළදෙනක් යන්නේ නැහැ.
lesson-deviyan-protect-task = දිවියා පැන වැටෙන තැන එළදෙනක් තබන්න.
lesson-deviyan-protect-done = බේරුණා! දිවියාට පනින්න තැනක් නැහැ. එළදෙනුන්ගේ බලය සමගියයි.
lesson-deviyan-protect-miss = ඇයට පිටුපස e7 තිත තවමත් හිස්. නැවත බලන්න.
lesson-deviyan-herd = රැළ ගමන් කරනවා
lesson-deviyan-herd-text = එළදෙනුන් ඔක්කොම තැබූ පසු උනුත් දිවියන් වගේ පියවරෙන් පියවර යනවා. එළදෙනුන් පනින්නේ නැහැ.
lesson-deviyan-herd-task = ළං වන්න: e4 හි එළදෙන d4 ට අදින්න.
lesson-deviyan-herd-done = දිවියන්ගේ ඉඩ අඩු වෙනවා. උන්ට පනින්න පුළුවන් එළදෙනකුත් නැහැ.
lesson-deviyan-enclose = කොටු කරන්න
lesson-deviyan-enclose-text = දිවියන් දෙදෙනාටම යන්නවත් පනින්නවත් බැරි වුණොත් ජය එළදෙනුන්ට.
lesson-deviyan-enclose-task = දිවියන්ට යන්න මඟක් නොතබන ඇදුම සොයන්න.
lesson-deviyan-enclose-done = කොටු වුණා! එළදෙන්නු දිනුවා.
lesson-deviyan-enclose-miss = දිවියෙකුට තවමත් g9 ට යන්න පුළුවන්. ඒ තිත පුරවා බලන්න.
lesson-deviyan-limit = පියවර ගණන් කරන්න
lesson-deviyan-limit-text = එළදෙනුන්ට තියෙන්නේ සීමිත පියවර ගණනක්. ඉතිරි ගණන උන්ගේ තැටියේ පෙනෙනවා. ඒවා ඉවර වුණොත් ජය දිවියන්ට.
lesson-deviyan-limit-task = තව එක පියවරයි! දිවියන් පැන බසින c5 ට එළදෙනක් අදින්න.
lesson-deviyan-limit-done = හරි වෙලාවට! දිවියන් දෙදෙනාටම යන්නවත් පනින්නවත් බැහැ.
lesson-deviyan-end = දිවියන් ලෙස නම් එළදෙනුන් අටක් අල්ලන්න. එළදෙනුන් ලෙස නම් එකට සිට වට කරන්න. පළමු තරගයේදී ඔබ දිවියන්ගේ පිලේ.

lesson-dens-door = දොරටු හතර
lesson-dens-door-text = හැම ත්‍රිකෝණයකටම ඇතුළු වෙන්න තියෙන්නේ එක මඟයි: එය සමචතුරස්‍රයට හමු වන තිත. ඒ තමයි එහි දොරටුව.
lesson-dens-door-task = ඔබ එළදෙනුන්ගේ පිලේ. උතුරු දොරටුව වන e7 හි එළදෙනක් තබන්න.
lesson-dens-door-done = වැහුණා! දැන් දිවියෙකුට ඇවිදගෙන ඇතුළු වෙන්න බැහැ. අනෙක් දොරටු c5, e3 සහ g5.
lesson-dens-den = ගුහාව
lesson-dens-den-text = දැන් ඔබ දිවියන්ගේ පිලේ. එකෙක් ත්‍රිකෝණය ඇතුළේ. තබන්න ඉතිරි එක එළදෙනයි.
lesson-dens-den-task = දොරටුවේ සිට e8 ට යන්න.
lesson-dens-den-done = දොරටුව වැහුණත් ඔබට අනතුරක් නැහැ! දිවියන් දෙදෙනා ඉන්න ත්‍රිකෝණයේ එළදෙනුන් දෙකකට වඩා නැත්නම් එය ගුහාවක්: ආරක්ෂිත මුල්ලක්.
lesson-dens-hold = ඇතුළේම ඉන්න
lesson-dens-hold-text = එළදෙනුන්ට එන්න පුළුවන් එකින් එකයි. ගුහාවේ යන්න තිතක් හෝ අල්ලන්න එළදෙනක් හැම විටම ලැබෙනවා.
lesson-dens-hold-task = d8 සිට f8 ට පනින්න.
lesson-dens-hold-done = මෙහිදී ඔබව කොටු කරන්නම බැහැ. උන්ගේ පියවර ඉවර වන තුරු එහා මෙහා ගියොත් ජය ඔබට.
lesson-dens-shut = ඇතුළට එන්න දෙන්න එපා
lesson-dens-shut-text = ඔබ ආයෙත් එළදෙනුන්ගේ පිලේ; තබන්න ඉතිරි එකයි. දිවියන් උතුරු ත්‍රිකෝණයට ළඟයි.
lesson-dens-shut-task = ගුහාව වළක්වන එකම තිත සොයන්න.
lesson-dens-shut-done = හොඳයි! උන් පිටත නතර වුණා. දැන් උන්ව සමචතුරස්‍රය ඇතුළේ වට කරන්න පුළුවන්.
lesson-dens-shut-miss = දිවියෙක් e7 දොරටුවට ආවා. මුලින්ම ඔබේ එළදෙන එතැන තබන්න.
lesson-dens-crowd = තුන්වැනි එළදෙන
lesson-dens-crowd-text = දිවියන් දෙදෙනාම ඇතුළු වෙලා. ඒත් අලුත් එළදෙනකට දොරටුවක් ඕනෑ නැහැ: ඕනෑම තැනක තබන්න පුළුවන්.
lesson-dens-crowd-task = ගුහාවක් නොලැබෙන සේ අවසන් එළදෙන තබන්න.
lesson-dens-crowd-done = හරි! තුන්වැනි එළදෙන ඇතුළේ නිසා මේ දිවියන්ට බේරෙන්න බැහැ.
lesson-dens-crowd-miss = ඇතුළේ එළදෙනුන් දෙකක් පමණක් නම් එය ගුහාවක්. තුන්වැන්න ත්‍රිකෝණය ඇතුළේ තබන්න.
lesson-dens-end = දිවියන් ලෙස නම් දොරටුවක් ළඟ එකට සිට, අවසන් එළදෙනුන් තබන විට ඇතුළු වන්න. එළදෙනුන් ලෙස නම් ළඟ දොරටු වසන්න; අතේ එළදෙනුන් සිටියදී උන් ඇතුළු වුණොත් ත්‍රිකෝණය පුරවන්න.

lesson-pallankuli-board = වැඩිම ඇට එකතු කරන්න
lesson-pallankuli-board-text = ඔබ දකුණයි. ළඟම ඇති වළවල් පේළිය ඔබේ. { $kasi ->
        [yes] මැද ඇති රතු කාසි වළ හැර, මුලදී
       *[no] මුලදී
    } වළකට ඇට { $seeds }යි. ඔබ දිනන ඇට යන්නේ ඔබේ පැත්තේ තැටියටයි; ඒ ඔබේ ගබඩාවයි.
lesson-pallankuli-sow = වපුරන්න
lesson-pallankuli-sow-text = ඔබේ වාරයේදී ඔබේ වළකින් ඇට ඔක්කොම ගන්න. ඒවා ඔබේ පේළිය දිගේ { $direction ->
        [anticlockwise] වමේ සිට දකුණට
       *[clockwise] දකුණේ සිට වමට
    } ඊළඟ වළවල්වලට එකින් එක වැටෙනවා. වපුරනවා කියන්නේ මේකටයි.
lesson-pallankuli-sow-task = ලකුණු කළ { $hole } වළ ක්ලික් කරන්න, නැත්නම් { $number } ඔබන්න.
lesson-pallankuli-sow-done = හරි අපූරුයි! ඇට උතුරේ පේළියටත් ගියා.
lesson-pallankuli-relay = දිගටම යන්න
lesson-pallankuli-relay-text = අත හිස් වූ විට ඊළඟ වළ බලන්න. එහි ඇට තියෙනවා නම් ඒවා ගෙන දිගටම වපුරන්න.
lesson-pallankuli-relay-task = { $hole } වපුරා { $next } දෙස බලන්න.
lesson-pallankuli-relay-done = අන්තිම ඇටය { $last } ට වැටුණු නිසා ඔබ { $next } ගෙන, හිස් වළක් එන තුරු දිගටම ගියා.
lesson-pallankuli-capture = ඇට ගන්න
lesson-pallankuli-capture-text = ඊළඟ වළ හිස් නම් වැපිරීම නවතිනවා. { $capture ->
        [opposite] ඒ හිස් වළට ඉදිරියෙන් ඇති ඇට ඔක්කොම
        [both] ඊට එහා වළේ ඇටත්, ඒ වළට ඉදිරියෙන් ඇති ඇටත්
       *[beyond] ඊට එහා වළේ ඇට ඔක්කොම
    } ඔබට.
lesson-pallankuli-capture-task = { $hole } වපුරන්න.
lesson-pallankuli-capture-done = { $next } හිස් නිසා { $capture ->
        [both] { $first } සහ { $second } හි
       *[other] { $first } හි
    } තිබූ ඇට { $taken }ම ඔබට!
lesson-pallankuli-choose = දැන් ඔබ තෝරන්න
lesson-pallankuli-choose-text = උතුරේ { $first } හි ලොකු ඇට ගොඩක් තියෙනවා. එය ගන්න නම් හිස් { $next } ට කලින් නවතින්න ඕනෑ.
lesson-pallankuli-choose-task = ඒ ගොඩ ගත හැකි වළ සොයන්න.
lesson-pallankuli-choose-done = ඇට { $taken }ක්! ඔබ හරියටම හිස් වළට කලින් නැවතුණා.
lesson-pallankuli-choose-miss = ඒක නෙවෙයි. අන්තිම ඇටය හිස් වළට කලින් ඇති { $last } ට වැටෙන්න ඕනෑ. නැවත බලන්න.
lesson-pallankuli-onward = ගෙන, දිගටම වපුරන්න
lesson-pallankuli-onward-text = ඇට ගත් පසු නැවතත් ඊළඟ වළ බලන්න. එහි ඇට තියෙනවා නම් ඒවා ගෙන දිගටම වපුරන්න.
lesson-pallankuli-onward-task = { $hole } වපුරා { $second } දෙස බලන්න.
lesson-pallankuli-onward-done = ඔබ { $first } ගත්තා. { $second } හි ඇට තිබූ නිසා එතැනින් දිගටම වැපිරුවා.
lesson-pallankuli-run = එක දිගට ගන්න
lesson-pallankuli-run-text = ඇට ගත් පසු නැවතත් ඊළඟ වළ බලන්න. එයත් හිස් නම් ඊට එහා වළේ ඇටත් ඔබට. මෙය දිගටම යනවා.
lesson-pallankuli-run-task = { $hole } වපුරා { $first } සහ { $second } දෙස බලන්න.
lesson-pallankuli-run-done = හිස්, පිරුණු, හිස්, පිරුණු: එක වාරයකින් ඇට { $taken }ක්!
lesson-pallankuli-cow = එළදෙනක් හදන්න
lesson-pallankuli-cow-text = ඇටයක් වැටී වළක හරියටම { $cow-size }ක් වුණොත් ඒ එළදෙනක්. { $cow ->
        [sower] කොයි පේළියේ වුණත් ඒවා එවෙලේම වපුරන්නාට ලැබෙනවා.
       *[owner] කවුරු වැපිරුවත් ඒවා එවෙලේම වළේ හිමිකරුට ලැබෙනවා.
    }
lesson-pallankuli-cow-task = { $hole } වපුරා { $first } සහ { $second } දෙස බලන්න.
lesson-pallankuli-cow-done = { $cow ->
        [sower] ඔබට එළදෙනුන් දෙදෙනෙක්: { $first } හි එකක්, උතුරේ { $second } හි එකක්!
       *[owner] { $first } හි ඔබට එළදෙනක්, { $second } හි උතුරටත් එකක්. කවන්නේ කාටදැයි බලාගෙන!
    }
lesson-pallankuli-kasi = කාසි වළ
lesson-pallankuli-kasi-text = හැම පේළියකම මැද වළ කාසි වළයි; එය කැටයක් වගේ. එයට ඇට වැටෙනවා, ඒත් ඒවා වපුරන්නවත් ගන්නවත් කාටවත් බැහැ.
lesson-pallankuli-kasi-task = { $hole } වපුරා { $next } දෙස බලන්න.
lesson-pallankuli-kasi-done = ඊළඟ වළ වන { $next } කාසි වළක් නිසා ඔබේ වාරය එතැනින් ඉවර වුණා.
lesson-pallankuli-claim = කාසි වළට හිමිකම් කියන්න
lesson-pallankuli-claim-text = ඔබ හිස් වළකට කලින් නවතින විට ඊට එහා තියෙන්නේ කාසි වළක් නම්, ඇට ගන්නවා වෙනුවට ඔබට ඒ කාසි වළේ හිමිකම ලැබෙනවා. එකම වළට දෙදෙනාටම හිමිකම් කියන්න පුළුවන්.
lesson-pallankuli-claim-task = { $hole } වපුරා { $first } ට හිමිකම් කියන්න.
lesson-pallankuli-claim-done = { $first } හි ඔබේ කොඩිය! වටය ඉවර වූ විට එහි ඇට ලැබෙනවා.
lesson-pallankuli-pass = ඇට නැත්නම් ඇදුමක් නැහැ
lesson-pallankuli-pass-text = වපුරන්න ඇට නැති අය වාරය අත්හරින්න ඕනෑ. දෙදෙනාගේම ඇට ඉවර වන තුරු වටය යනවා.
lesson-pallankuli-pass-task = { $hole } වපුරා උතුරේ අන්තිම ඇට ගන්න.
lesson-pallankuli-pass-done = උතුරට වපුරන්න දෙයක් නැති නිසා නැවතත් ඔබේ වාරයයි.
lesson-pallankuli-row-empty = හිස් පේළියක්
lesson-pallankuli-row-empty-text = වාරය හිමි අයට වපුරන්න ඇට නැත්නම් වටය ඉවරයි. ඉතිරි ඇට අනෙකාට.
lesson-pallankuli-row-empty-task = { $hole } වපුරා උතුරේ අන්තිම ඇට ගන්න.
lesson-pallankuli-row-empty-done = උතුරට වපුරන්න දෙයක් නැති නිසා වටය ඉවර වුණා. ඔබේ පේළියේ තිබූ ඇට { $rest }ත් ඔබට.
lesson-pallankuli-payout = කාසි වළේ පංගුව
lesson-pallankuli-payout-text = වටය ඉවර වූ විට, කාසි වළේ එක ඇටයක් හැර අනෙක් ඒවා හිමිකම් කී අයට ලැබෙනවා. දෙදෙනාම නම් සමව බෙදෙනවා. කවුරුත් නැත්නම් ඇට වළේම තියෙනවා.
lesson-pallankuli-payout-task = { $hole } වපුරා වටය ඉවර කර, කාසි වළවල් දෙක දෙස බලන්න.
lesson-pallankuli-payout-done = S4 ඔබේ පමණක් නිසා ඇට { $sole }ක් ලැබුණා. N4 දෙදෙනාගේම නිසා { $shared } බැගින් ලැබුණා.
lesson-pallankuli-refill = පේළි නැවත පුරවන්න
lesson-pallankuli-refill-text = { $ending ->
        [repetition] අන්තිම ඇටය වටේ යමින්ම තියෙන්න පුළුවන්. එකම පිහිටීම තුන් වන වරට ආ විට වටය ඉවරයි; මෙහි ඊළඟ ඇදුමෙන් එය වෙනවා.
       *[other] තරගයකට වට කිහිපයක් තියෙනවා.
    } ඊළඟ වටයට දෙදෙනාම තම ගබඩාවෙන් වළකට ඇට { $seeds } බැගින් පේළිය පුරවනවා.
lesson-pallankuli-refill-task = { $hole } වපුරා වටය ඉවර කර, උතුරේ පේළිය දෙස බලන්න.
lesson-pallankuli-refill-done = උතුරේ ඇට { $held }න් වළවල් { $filled }ක් පිරුණා. ඉතිරි ඇට { $left } { $leftover ->
        [reserve] ගබඩාවේම තියෙනවා
       *[hole] ඊළඟ වළට ගියා
    }. ඇට නොලැබුණු වළවල්වල කෝටු තියෙනවා.
lesson-pallankuli-blind = වැසූ වළවල්
lesson-pallankuli-blind-text = කෝටුවක් ඇති වළ ඒ වටයේ වැසිලා; එයට ඇට දමන්නේ නැහැ. හිමිකරු ළඟ එයට ඇට තියෙන වටයකදී එය නැවත ඇරෙනවා.
lesson-pallankuli-blind-task = { $hole } වපුරා කෝටු දෙස බලන්න.
lesson-pallankuli-blind-done = ඔබේ අත වැසූ වළවල් පැන, N5 සිට කෙළින්ම S1 ට ආවා.
lesson-pallankuli-end = { $rounds ->
        [1] මේ තරගය එක වටයයි: අනෙකාට වඩා ඇට එකතු කළොත් ජය ඔබට.
        [unlimited] අනෙකාට වළක්වත් පුරවන්න බැරි වුණොත් ජය ඔබට.
       *[other] වට { $rounds }කින් පසු වැඩි ඇට ඔබට තිබුණොත්, නැත්නම් අනෙකාට වළක්වත් පුරවන්න බැරි වුණොත්, ජය ඔබට.
    } ඇත්ත තරගයකදී කවුරුත් ගණින්නේ නැහැ; ඇසින්ම මනින්න ඕනෑ.
