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
lesson-over = පාඩම ඉවරයි!
lesson-remember = ඊළඟ තරගයේදී මෙය මතක තබාගන්න. { $rule }

lesson-deviyan-board = දිවියෝ සහ එළදෙන්නු
lesson-deviyan-board-text = එක් අයෙකුට දඩයම් කරන දිවියන් දෙදෙනෙක්. අනෙකාට උන් කොටු කරන්න හදන එළදෙනුන් 24ක්. අපි පිල් දෙකෙන්ම සෙල්ලම් කර බලමු.
lesson-deviyan-place = තබන්න
lesson-deviyan-place-text = මුලදී පුවරුව හිස්. දෙදෙනා මාරුවෙන් මාරුවට හිස් තිතක ඉත්තෙකු තබනවා. මුලින්ම දිවියෝ.
lesson-deviyan-place-task = ලකුණු කළ e5 තිතේ දිවියෙකු තබන්න.
lesson-deviyan-place-done = හොඳ තැනක්! පළමු එළදෙනත් ආවා. දෙවැනි දිවියා තැබූ පසු දඩයම පටන් ගන්නවා.
lesson-deviyan-step = පියවරක් යන්න
lesson-deviyan-step-text = දිවියන් දෙදෙනාම තැබූ පසු, හැම වාරයකම එකෙක් ඉරක් දිගේ යාබද හිස් තිතට යනවා.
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

lesson-dens = දොරටු සහ ගුහා
lesson-dens-rule = දිවියන්: අවසන් එළදෙනුන් තබද්දී ත්‍රිකෝණයකට යන්න. එළදෙනුන්: එය වළක්වන්න.
lesson-dens-miss = ඒකෙන් උන්ට ගුහාවක් ලැබෙනවා. දොරටුව වසන්න, නැත්නම් ත්‍රිකෝණය පුරවන්න: ලකුණු කළ තිත බලන්න.
lesson-dens-door = දොරටු හතර
lesson-dens-door-text = හැම ත්‍රිකෝණයකටම ඇතුළු වෙන්න තියෙන්නේ එක මඟයි: එය සමචතුරස්‍රයට හමු වන තිත. ඒ තමයි එහි දොරටුව.
lesson-dens-door-task = ඔබ එළදෙනුන්ගේ පිලේ. උතුරු දොරටුව වන e7 හි එළදෙනක් තබන්න.
lesson-dens-door-done = වැහුණා! දැන් දිවියෙකුට ඇවිදගෙන ඇතුළු වෙන්න බැහැ. අනෙක් දොරටු c5, e3 සහ g5.
lesson-dens-den = ගුහාව
lesson-dens-den-text = දැන් ඔබ දිවියන්ගේ පිලේ. එකෙක් ත්‍රිකෝණය ඇතුළේ. තබන්න ඉතිරි එක එළදෙනයි.
lesson-dens-den-task = දොරටුවේ සිට e8 ට යන්න.
lesson-dens-den-done = දොරටුව වැහුණත් ඔබට අනතුරක් නැහැ! එළදෙනුන් ඔක්කොම තැබූ පසු, දිවියන් දෙදෙනා ඉන්න ත්‍රිකෝණයේ එළදෙනුන් දෙකකට වඩා නැත්නම් එය ගුහාවක්: ආරක්ෂිත මුල්ලක්.
lesson-dens-hold = ඇතුළේම ඉන්න
lesson-dens-hold-text = එළදෙනුන්ට එන්න පුළුවන් එකින් එකයි. ගුහාවේ යන්න තිතක් හෝ අල්ලන්න එළදෙනක් හැම විටම ලැබෙනවා.
lesson-dens-hold-task = d8 සිට f8 ට පනින්න.
lesson-dens-hold-done = පරිස්සමින් ඇද්දොත් මෙහිදී ඔබව කොටු කරන්නම බැහැ. හැමවිටම යන්න මඟක් තබාගන්න. උන්ගේ පියවර ඉවර වුණාම ජය ඔබට.
lesson-dens-shut = ඇතුළට එන්න දෙන්න එපා
lesson-dens-shut-text = ඔබ ආයෙත් එළදෙනුන්ගේ පිලේ; තබන්න ඉතිරි එකයි. දිවියන් උතුරු ත්‍රිකෝණයට ළඟයි.
lesson-dens-shut-task = ගුහාව වළක්වන එකම තිත සොයන්න.
lesson-dens-shut-done = හොඳයි! උන් පිටත නතර වුණා. දැන් උන්ව සමචතුරස්‍රය ඇතුළේ වට කරන්න පුළුවන්.
lesson-dens-crowd = තුන්වැනි එළදෙන
lesson-dens-crowd-text = දිවියන් දෙදෙනාම ඇතුළු වෙලා. ඒත් අලුත් එළදෙනකට දොරටුවක් ඕනෑ නැහැ: ඕනෑම තැනක තබන්න පුළුවන්.
lesson-dens-crowd-task = ගුහාවක් නොලැබෙන සේ අවසන් එළදෙන තබන්න.
lesson-dens-crowd-done = හරි! තුන්වැනි එළදෙන ඇතුළේ නිසා මේ දිවියන්ට බේරෙන්න බැහැ.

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
    } ලී පුවරුවක ක්‍රීඩා කරද්දී කවුරුත් ගණින්නේ නැහැ; ඇසින්ම මනින්න ඕනෑ.

lesson-feed-cows = එළදෙනුන් හදන්න
lesson-feed-cows-rule = එළදෙනුන් හදන්න ඔබේ පේළියේ විතරයි.
lesson-feed-cows-miss = ඒක නෙවෙයි. ඇට තුනක් ඇති වළවල් බලා, ලකුණු කළ වළ වපුරන්න.
lesson-feed-cows-own = තුන සොයන්න
lesson-feed-cows-own-text = ඇට තුනක් ඇති වළක් එළදෙනක් වෙන්න තව එක ඇටයක් ඇති. හැම ඇදුමකටම කලින් ඔබේ පේළියේ එවැනි වළවල් සොයන්න.
lesson-feed-cows-own-task = ඔබේ පේළියේ එළදෙනක් හදන්න.
lesson-feed-cows-own-done = S7 ට එක ඇටයක් වැටුණා. හතරම ඔබට!
lesson-feed-cows-theirs = අනෙක් පේළියේ තුන
lesson-feed-cows-theirs-text = හැදුවේ ඔබ වුණත් එළදෙන යන්නේ වළේ හිමිකරුට. උතුරේ N3 හි ඇට තුනක් තියෙනවා.
lesson-feed-cows-theirs-task = උතුරට එළදෙනක් නොදෙන එකම ඇදුම සොයන්න.
lesson-feed-cows-theirs-done = ඔබේ ඇටය N3 ළඟටවත් ගියේ නැහැ. අනෙක් හැම ඇදුමක්ම එතැන එළදෙනක් හදනවා.
lesson-feed-cows-both = දෙපැත්තේම තුන
lesson-feed-cows-both-text = ඇට තුනේ වළවල් ඔබට කිහිපයක්, උතුරට එකක්. වපුරද්දී උතුරේ ඇට තුන අතට ගත්තොත් ඒවා එළදෙනක් වෙන්නේ නැහැ.
lesson-feed-cows-both-task = උතුරට නොදී ඔබට එළදෙනක් හදන්න.
lesson-feed-cows-both-done = ඔබට එළදෙනුන් දෙන්නෙක්! උතුරේ තුනත් වැඩෙන්න කලින් ඔබ අතට ගත්තා.

lesson-capture = ඇට ගන්න මඟ සොයන්න
lesson-capture-rule = වැපිරීම අවසානය තෙක් බලා, පුළුවන් දේ ගන්න.
lesson-capture-miss = ඒක නවතින්නේ වැරදි තැනක. ලකුණු කළ වළේ ඇට යන මඟ බලන්න.
lesson-capture-heap = ගොඩෙන් පටන් ගන්න
lesson-capture-heap-text = හිස් වළකට ඉදිරියෙන් ඇති ලොකු ගොඩක් සොයන්න. ඊළඟට ඒ හිස් වළට කලින් නවතින වැපිරීමක් සොයන්න.
lesson-capture-heap-task = N2 හි ඇට හය ගන්න.
lesson-capture-heap-done = ඔබ හිස් S6 ට කලින් නැවතුණා. ඉදිරියේ ඇති ගොඩ ඔබට.
lesson-capture-own = ඔබේ පේළියෙනුත්
lesson-capture-own-text = ගබඩාවට එන තුරු ඔබේ පේළියේ ඇට ඔබේ නෙවෙයි. ඒවාත් ගන්න පුළුවන්.
lesson-capture-own-task = වැඩිම ඇට ගන්න ඇදුම සොයන්න.
lesson-capture-own-done = ඔබ N1 ට කලින් නැවතී, ඔබේම S7 හි හය ගත්තා.
lesson-capture-relay = අවසානය තෙක් බලන්න
lesson-capture-relay-text = ඊළඟ වළේ ඇට තියෙන තුරු වැපිරීම යනවා. හොඳම ගොඩ ලැබෙන්නේ දෙවැනි මිටෙන් වෙන්න පුළුවන්.
lesson-capture-relay-task = වැඩිම ඇට ගන්න ඇදුම සොයන්න.
lesson-capture-relay-done = ඔබ එක ඇටයක් වපුරා, N2 හි හය අරගෙන දිගටම වැපිරුවා. එයින් ඇට අටක් දිනුවා!

lesson-guard = ඔබේ ඇට රැකගන්න
lesson-guard-rule = අනෙක් පිලට ඊළඟට ගත හැකි දේ මුලින්ම බලන්න.
lesson-guard-miss = ඒකෙන් උතුරට ගන්න දෙයක් ඉතිරි වෙනවා. ලකුණු කළ වළ වපුරන්න.
lesson-guard-heap = ගොඩක් අනතුරේ
lesson-guard-heap-text = ඔබේ S1 ගොඩට ඉදිරියේ වළ හිස්. උතුර N3 වපුරා එය ගන්න සූදානම්.
lesson-guard-heap-task = උතුරට ගන්න කිසිවක් නොතබන ඇදුම සොයන්න.
lesson-guard-heap-done = ඔබ ගොඩ වැපිරුවා. දැන් උතුරට එය ගන්න බැහැ.
lesson-guard-three = එළදෙනක් එන්න ළඟයි
lesson-guard-three-text = උතුර හදන්නේ N2 වපුරා, N3 හි ඇට තුන එළදෙනක් කරන්නයි.
lesson-guard-three-task = උතුරට ගන්න කිසිවක් නොතබන ඇදුම සොයන්න.
lesson-guard-three-done = ඒ ඇට තුන ඔබ කලින්ම ගත්තා. උතුරට එළදෙනක් නැහැ!
lesson-guard-bait = කෑදර වෙන්න එපා
lesson-guard-bait-text = S6 වැපිරුවොත් එක ඇටයක් ලැබෙනවා. ඒත් ඊට පස්සේ උතුර ඔබේ ගොඩට මොකද කරන්නේ?
lesson-guard-bait-task = උතුරට ගන්න කිසිවක් නොතබන ඇදුම සොයන්න.
lesson-guard-bait-done = එකක් ගන්නවාට වඩා පහක් බේරාගන්න එක හොඳයි.

lesson-keep-moves = ඇදුම් අතේ තබාගන්න
lesson-keep-moves-rule = වපුරන්න අනෙක් පිලට වඩා වළවල් තබාගන්න.
lesson-keep-moves-miss = ඒක නෙවෙයි. පේළි දෙකේම ඇට ඇති වළවල් ගැන, ලකුණු කළ වළ වපුරන්න.
lesson-keep-moves-spread = ඇට පතුරුවන්න
lesson-keep-moves-spread-text = ඇට ඇති හැම වළක්ම ඔබට තෝරන්න පුළුවන් ඇදුමක්. ගන්නවත් රකින්නවත් දෙයක් නැති විට ඇදුම් ගොඩක් තබාගන්න.
lesson-keep-moves-spread-task = ඔබේ පේළියේ වැඩිම වළ ගණනක ඇට ඉතිරි කරන ඇදුම සොයන්න.
lesson-keep-moves-spread-done = තෝරන්න වළවල් හතරක්. උතුරට එක ඇටයක්වත් ගියේ නැහැ.
lesson-keep-moves-home = ගෙදරම තබාගන්න
lesson-keep-moves-home-text = උතුරේ පේළියට ඔබ දමන ඇට උතුරට අලුත් ඇදුම්. දැන් උතුරට තියෙන්නේ එකයි.
lesson-keep-moves-home-task = උතුරේ පේළියට ඇට නොදමන ඇදුම සොයන්න.
lesson-keep-moves-home-done = උතුරට තවමත් එක ඇදුමයි. ඔබට තුනක්.
lesson-keep-moves-empty = හිස් පේළියක්
lesson-keep-moves-empty-text = ඇට නැති අය වාරය අත්හරින්න ඕනෑ. එවිට ඔබ නැවත අදිනවා; ඔබේ සැලසුම කඩන්න කෙනෙක් නැහැ.
lesson-keep-moves-empty-task = උතුරට ඇට නැති කරන්න.
lesson-keep-moves-empty-done = උතුර වාරය අත්හරින්න ඕනෑ. ඉතිරි ඇට පස්සේ යන්න ඔබට පුළුවන්.

lesson-plan-ahead = කලින් සැලසුම් කරන්න
lesson-plan-ahead-rule = ඔබේ ඇදුම, පිළිතුර සහ ඔබේ ඊළඟ ඇදුම බලන්න.
lesson-plan-ahead-miss = ඒ සැලසුම උතුරට කඩන්න පුළුවන්. ලකුණු කළ වළ වපුරන්න.
lesson-plan-ahead-wait = ඉවසා සිටින්න
lesson-plan-ahead-wait-text = උතුරට තියෙන්නේ එක ඇදුමයි: N3. එවිට ඔබේ S5 ගොඩට ඉදිරියේ වළ හිස් වෙනවා. ඒ වෙලාවට ඔබට ඕනෑ මොන වළද?
lesson-plan-ahead-wait-task = ඊළඟ වාරයේ ගොඩ ගන්න මඟ හදන ඇදුමක් අදින්න.
lesson-plan-ahead-wait-done = ඉවසීමේ පුංචි ඇදුමක්. ඔබ S7 තබාගත්තා; දැන් N3 හිස්.
lesson-plan-ahead-collect = දැන් ගන්න
lesson-plan-ahead-collect-text = උතුර ඇද්දා. ඔබේ සැලසුම සූදානම්.
lesson-plan-ahead-collect-task = ගොඩ ගන්න.
lesson-plan-ahead-collect-done = ඉවසූ නිසා ඇට හයක්!
lesson-plan-ahead-build = වැඩෙන්න දෙන්න
lesson-plan-ahead-build-text = දැන්ම එක ඇටයක් ගන්න පුළුවන්. ඒත් ඔබේ S6 ගොඩට ඉදිරියේ N2 හිස්. උතුරට එය වෙලාවට පුරවන්න බැහැ.
lesson-plan-ahead-build-task = ඊළඟ වාරයේ ගොඩ ගන්න මඟ හදන ඇදුමක් අදින්න.
lesson-plan-ahead-build-done = N2 ට කලින් නවතින්න හරියටම ඇති ඇට දැන් S5 හි තියෙනවා.
lesson-plan-ahead-harvest = අස්වැන්න
lesson-plan-ahead-harvest-text = ඔබ ඉවසා සිටින අතර ගොඩ ලොකු වුණා.
lesson-plan-ahead-harvest-task = ගොඩ ගන්න.
lesson-plan-ahead-harvest-done = එකක් වෙනුවට ඇට අටක්!

lesson-safe-points = ආරක්ෂිත තිත්
lesson-safe-points-rule = දිවියාට පනින්න පුළුවන් තැනක එළදෙනක් තබන්න එපා.
lesson-safe-points-miss = ඒක නෙවෙයි. දිවියන්ගේ හැම ඉරක්ම බලා, ලකුණු කළ ඇදුම අදින්න.
lesson-safe-points-block = පිටුපස බලන්න
lesson-safe-points-block-text = ළඟ දිවියෙක් ඉඳලා පිටුපස තිත හිස් නම් එළදෙන අනතුරේ. ඇල ඉරිත් බලන්න.
lesson-safe-points-block-task = එක එළදෙනක් අනතුරේ. ඇයව බේරාගන්න.
lesson-safe-points-block-done = d4 හි දිවියාට පනින්න තැනක් නැහැ. c5 හි එළදෙන බේරුණා.
lesson-safe-points-beside = පිටුපස යෙහෙළියක්
lesson-safe-points-beside-text = ඒ ඉරේම පිටුපසින් තව එළදෙනක් ඉන්නවා නම්, එළදෙනකට දිවියා ළඟම ඉන්න පුළුවන්.
lesson-safe-points-beside-task = දිවියෙක් ළඟ, පනින්න බැරි තැනක එළදෙනක් තබන්න.
lesson-safe-points-beside-done = අනතුරක් නැහැ! g3 හි එළදෙන ඇයට පිටුපසින්.
lesson-safe-points-run = හිඩැස ගැන බලන්න
lesson-safe-points-run-text = එළදෙනක් ගියාම ඇය හිටි තිත හිස් වෙනවා. දිවියාට පනින්න ඕනෑ එතැනටම වෙන්න පුළුවන්.
lesson-safe-points-run-task = පැනීමකට ඉඩ නොතබන එකම ඇදුම සොයන්න.
lesson-safe-points-run-done = ඇය අයිනට ගියා. වෙන කිසි එළදෙනක් අනතුරේ නැහැ.

lesson-hunt = එකවර දඩයම් දෙකක්
lesson-hunt-rule = පුළුවන් නම් එළදෙනක් අල්ලන්න; නැත්නම් දෙන්නෙකුට තර්ජනය කරන්න.
lesson-hunt-miss = ඒක නෙවෙයි. පිටුපස හිස් තිතක් ඇති එළදෙනුන් සොයා, ලකුණු කළ ඇදුම අදින්න.
lesson-hunt-take = හැම ඉරක්ම බලන්න
lesson-hunt-take-text = හැම වාරයකම දිවියන් දෙදෙනාගේම ඉරි ඔක්කොම බලන්න. ඇල ඉරි ලේසියෙන් මඟහැරෙනවා.
lesson-hunt-take-task = එළදෙනක් අල්ලන්න.
lesson-hunt-take-done = ඇල ඉරකින් අහුවුණා!
lesson-hunt-fork = එකවර දෙන්නෙක්
lesson-hunt-fork-text = එක එළදෙනකට තර්ජනය කළොත් රැළ පැනීම වළක්වනවා. ඒත් එක වාරයකට පුරවන්න පුළුවන් එක තිතයි.
lesson-hunt-fork-task = එළදෙනුන් දෙන්නෙකුට තර්ජනය කරන පියවර සොයන්න.
lesson-hunt-fork-done = d6 සිට ඔබ c5 ටත් e7 ටත් තර්ජනය කළා. රැළ e7 බේරාගත්තා.
lesson-hunt-collect = අනෙකා අල්ලන්න
lesson-hunt-collect-text = දෙන්නාවම බේරාගන්න උන්ට බැරි වුණා.
lesson-hunt-collect-task = තවමත් අනතුරේ ඉන්න එළදෙන අල්ලන්න.
lesson-hunt-collect-done = පරිස්සම් ක්‍රීඩකයෙකුගෙන් එළදෙනුන් අල්ලන්නේ මෙහෙමයි.
lesson-hunt-again = දැන් තනියම
lesson-hunt-again-text = පිටුපස හිස් තිත් ඇති එළදෙනුන් දෙන්නෙකුට ළඟ තිතක් සොයන්න.
lesson-hunt-again-task = එළදෙනුන් දෙන්නෙකුට තර්ජනය කරන පියවර සොයන්න.
lesson-hunt-again-done = e5 සිට ඔබ d4 ටත් f4 ටත් තර්ජනය කරනවා. එක්කෙනෙක් ඔබට.

lesson-wall = පවුරක් බඳින්න
lesson-wall-rule = එළදෙනුන් උරෙන් උර ගැටී එකට තබන්න.
lesson-wall-miss = ඒක නෙවෙයි. ඉරි දිගේ අසල්වැසියන් ගැන, ලකුණු කළ ඇදුම අදින්න.
lesson-wall-gather = එකට ඉන්න
lesson-wall-gather-text = එකට ඉන්න එළදෙනුන් දිවියා පනින තැන් පුරවනවා. ඉරකින් යා වුණොත් උන් අසල්වැසියන්.
lesson-wall-gather-task = වැඩිම අසල්වැසියන් ඉන්න තැන එළදෙනක් තබන්න.
lesson-wall-gather-done = අසල්වැසියන් හතරක්! පුංචි කණ්ඩායම් දෙක එක රැළක් වුණා.
lesson-wall-careful = මුලින්ම ආරක්ෂාව
lesson-wall-careful-text = දිවියාට පනින්න පුළුවන් නම්, වැඩිම අසල්වැසියන් ඉන්න තිතෙනුත් වැඩක් නැහැ.
lesson-wall-careful-task = අනතුරක් නැති, වැඩිම අසල්වැසියන් ඉන්න තැන එළදෙනක් තබන්න.
lesson-wall-careful-done = අසල්වැසියන් තුනක්; එක්කෙනෙක් පිටුපසින්. f4 හි තිබ්බා නම් ඇය අහුවෙනවා.
lesson-wall-stray = තනි වූ එළදෙන ගෙන්වන්න
lesson-wall-stray-text = එළදෙනුන්ට යන්න පුළුවන් වූ පසු, තනි වූ අය ගෙනැවිත් පවුරේ හිඩැස් වසන්න.
lesson-wall-stray-task = එක පියවරෙන් පවුරට එකතු විය හැකි තනි එළදෙන සොයන්න.
lesson-wall-stray-done = දැන් ඇයට අසල්වැසියන් හතරක්. හිඩැසත් වැහුණා.

lesson-keep-room = දුවන්න ඉඩ තබාගන්න
lesson-keep-room-rule = යන්න මං ගොඩක් ඇති තැන දිවියන් එකට තබන්න.
lesson-keep-room-miss = ඒක නෙවෙයි. දිවියන්ට ඊළඟට යා හැකි තැන් සිතා, ලකුණු කළ ඇදුම අදින්න.
lesson-keep-room-open = එළිමහනේ ඉන්න
lesson-keep-room-open-text = සමහර තිත්වලට ඉරි අටක්; සමහරකට තුනයි. යන්න මං වැඩි තරමට ඔබව කොටු කරන්න අමාරුයි.
lesson-keep-room-open-task = දිවියන් ළඟ වැඩිම හිස් තිත් ලැබෙන පියවර සොයන්න.
lesson-keep-room-open-done = පුවරුවේ මැද සිට හැම පැත්තටම ඉරි තියෙනවා.
lesson-keep-room-pair = එකටම ඉන්න
lesson-keep-room-pair-text = තනි දිවියෙක්ව ලේසියෙන් වට කරන්න පුළුවන්. දෙන්නා එකට හිටියොත් එකිනෙකාට මඟ තියෙනවා.
lesson-keep-room-pair-task = දිවියන් දෙදෙනා එක ළඟට ගෙනෙන්න.
lesson-keep-room-pair-done = දැන් එළදෙනුන්ට ඔබ අතරින් පවුරක් බඳින්න බැහැ.
lesson-keep-room-door = ඇතුළේ හිර වෙන්න එපා
lesson-keep-room-door-text = එක දිවියෙක් දැනටමත් කොටු වෙලා. අනෙකා ත්‍රිකෝණයක තනියම. එක එළදෙනකට එහි දොරටුව වහන්න පුළුවන්.
lesson-keep-room-door-task = ඒ දිවියා නිදහසේ තබන පියවර සොයන්න.
lesson-keep-room-door-done = ඔබ මුලින්ම දොරටුවට ආවා. සමචතුරස්‍රය ඔබට විවෘතයි.
lesson-keep-room-flee = උගුල කලින් දකින්න
lesson-keep-room-flee-text = ඉඩ අඩු වෙද්දී, ඔබේ හැම ඇදුමකටම පසු එළදෙනුන් කරන දේ සිතන්න.
lesson-keep-room-flee-task = එළදෙනුන්ට ඔබව වහාම කොටු කළ නොහැකි ඇදුම සොයන්න.
lesson-keep-room-flee-done = තවමත් නිදහස්! අනෙක් ඇදුම ඇද්දා නම් එළදෙනක් උගුල වහනවා.

lesson-trap = උගුල වසන්න
lesson-trap-rule = අනතුරක් නැති ඇදුම්වලින් දිවියන්ගේ ඉඩ ටිකෙන් ටික අඩු කරන්න.
lesson-trap-miss = ඒක නෙවෙයි. දිවියන්ට තවම යා හැකි තැන් බලා, ලකුණු කළ ඇදුම අදින්න.
lesson-trap-cut = මඟ හරස් කරන්න
lesson-trap-cut-text = හැංගිලා එළදෙනුන්ට දිනන්න බැහැ. එක එළදෙනකින් පුවරුවේ ලොකු කොටසක් වහන්න පුළුවන් හිඩැසක් සොයන්න.
lesson-trap-cut-task = දිවියන්ට යන්න තැන් අඩුම වන විදිහට එළදෙනක් තබන්න.
lesson-trap-cut-done = දොරටුවේ එක එළදෙනයි; උන්ගේ ඉඩෙන් බාගයක් නැති වුණා.
lesson-trap-pen = තවත් පුංචි ගාලක්
lesson-trap-pen-text = ගාල දිගටම පුංචි කරන්න. ඒත් පැනීමකට ඉඩ තබන්න එපා.
lesson-trap-pen-task = දිවියන්ට යන්න තැන් අඩුම වන විදිහට එළදෙනක් තබන්න.
lesson-trap-pen-done = ඒ දිවියා හිර වුණා. අනෙකාටත් ඉඩ හරිම අඩුයි.
lesson-trap-squeeze = එක මඟක් තබන්න
lesson-trap-squeeze-text = දිවියන්ට වාරය අත්හරින්න බැහැ. උන්ට එක පියවරක් විතරක් තබා, පස්සෙන් යන්න සූදානම් වන්න.
lesson-trap-squeeze-task = ඊළඟ වාරයේ උන්ව කොටු කරන ඇදුම සොයන්න.
lesson-trap-squeeze-done = දිවියාට මුල්ලට යන්නම වුණා.
lesson-trap-close = අන්තිම පියවර
lesson-trap-close-text = දිවියා හැර ගිය තිත පුරවන්න. පැනීමකට ඉඩ නැති බවත් බලන්න.
lesson-trap-close-task = දිවියන් කොටු කරන්න.
lesson-trap-close-done = කොටු වුණා! එළදෙනුන් දිනන්නේ මෙහෙමයි.
