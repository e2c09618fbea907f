### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/learn.ftl, and the glossary is in docs/translating.md.

learn-to-play = ඉගෙන ගමු
learn-game = { $game } පාඩම

lesson-step = පියවර { $number } / { $total }
lesson-back = ආපසු
lesson-next = ඊළඟ
lesson-again = නැවත කරන්න
lesson-miss = එහෙම අදින්නත් පුළුවන්. ඒත් දැන් ලකුණු කළ ඇදුම ඇද බලමු.
lesson-end = දැන් ඔබ සූදානම්!
lesson-play = පළමු තරගය අරඹන්න

lesson-pallankuli-board = වැඩිම ඇට එකතු කරන්න
lesson-pallankuli-board-text = ඔබ දකුණයි. ළඟම ඇති වළවල් පේළිය ඔබේ. ඔබ දිනන ඇට යන්නේ ඔබේ පැත්තේ තැටියටයි; ඒ ඔබේ ගබඩාවයි.
lesson-pallankuli-sow = වපුරන්න
lesson-pallankuli-sow-text = ඔබේ වාරයේදී ඔබේ වළකින් ඇට ඔක්කොම ගන්න. ඒවා ඊළඟ වළවල්වලට එකින් එක වැටෙනවා.
lesson-pallankuli-sow-task = ලකුණු කළ S5 වළ ක්ලික් කරන්න, නැත්නම් 5 ඔබන්න.
lesson-pallankuli-sow-done = හරි අපූරුයි! ඇට ඔබේ පේළිය දිගේ ගොස් උතුරේ පේළියටත් ගියා.
lesson-pallankuli-relay = දිගටම යන්න
lesson-pallankuli-relay-text = අත හිස් වූ විට ඊළඟ වළ බලන්න. එහි ඇට තිබේ නම් ඒවා ගෙන දිගටම වපුරන්න.
lesson-pallankuli-relay-task = S1 වපුරා S4 දෙස බලන්න.
lesson-pallankuli-relay-done = අන්තිම ඇටය S3 ට වැටුණු නිසා ඔබ S4 ගෙන දිගටම ගියා. නවතින්නේ ඊළඟ වළ හිස් නම් පමණයි.
lesson-pallankuli-capture = ඇට ගන්න
lesson-pallankuli-capture-text = ඊළඟ වළ හිස් නම් ඔබේ වාරය ඉවරයි. ඒ හිස් වළට ඉදිරියෙන් ඇති ඇට ඔක්කොම ඔබට.
lesson-pallankuli-capture-task = S2 වපුරන්න.
lesson-pallankuli-capture-done = S5 හිස් නිසා ඊට ඉදිරියෙන් තිබූ ඇට නවයම ඔබට!
lesson-pallankuli-cow = හතරක් නම් එළදෙනක්
lesson-pallankuli-cow-text = ඇටයක් වැටී වළක හරියටම හතරක් වුණොත් ඒ එළදෙනක්. කවුරු වැපිරුවත් ඒවා එවෙලේම වළේ හිමිකරුට ලැබෙනවා.
lesson-pallankuli-cow-task = S3 වපුරා, ඇට තුනක් ඇති වළවල් දෙස බලන්න.
lesson-pallankuli-cow-done = S6 හි ඔබට එළදෙනක්, N1 හි උතුරටත් එකක්. කවන්නේ කාටදැයි බලාගෙන!
lesson-pallankuli-choose = දැන් ඔබ තෝරන්න
lesson-pallankuli-choose-text = උතුරේ N2 හි ලොකු ඇට ගොඩක් තියෙනවා. ඊට ඉදිරියෙන් ඇති S6 හිස්.
lesson-pallankuli-choose-task = ඒ ගොඩ ගත හැකි වළ සොයන්න.
lesson-pallankuli-choose-done = ඇට දොළහක්! ඔබ හරියටම හිස් වළට කලින් නැවතුණා.
lesson-pallankuli-choose-miss = ඒක නෙවෙයි. අන්තිම ඇටය හිස් වළට කලින් ඇති S5 ට වැටෙන්න ඕනෑ. නැවත බලන්න.
lesson-pallankuli-pass = ඇට නැත්නම් ඇදුමක් නැහැ
lesson-pallankuli-pass-text = පේළිය හිස් වූ අය වාරය අත්හරින්න ඕනෑ.
lesson-pallankuli-pass-task = S2 වපුරා උතුරේ අන්තිම ඇට ගන්න.
lesson-pallankuli-pass-done = උතුරට වපුරන්න දෙයක් නැති නිසා නැවතත් ඔබේ වාරයයි.
lesson-pallankuli-blind = වැසූ වළවල්
lesson-pallankuli-blind-text = පුවරුව හිස් වූ විට වටය ඉවරයි. දෙදෙනාම තම ගබඩාවෙන් වළකට ඇට හය බැගින් පේළිය පුරවනවා.
lesson-pallankuli-blind-task = S3 වපුරා අන්තිම එළදෙන හදන්න.
lesson-pallankuli-blind-done = උතුරට පුරවන්න හැකි වුණේ වළවල් පහයි. අනෙක් දෙක මේ වටයේ වැසෙනවා: ඒවායේ කෝටු තබනවා, ඇට දමන්නේ නැහැ.
lesson-pallankuli-end = අවසන් වටයෙන් පසු වැඩි ඇට ඔබට තිබුණොත්, නැත්නම් අනෙකාට වළක්වත් පුරවන්න බැරි වුණොත්, ජය ඔබට. ඇත්ත තරගයකදී කවුරුත් ගණින්නේ නැහැ; ඇසින්ම මනින්න ඕනෑ.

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
lesson-deviyan-herd = රැළ ගමන් කරයි
lesson-deviyan-herd-text = එළදෙනුන් ඔක්කොම තැබූ පසු උනුත් දිවියන් වගේ පියවරෙන් පියවර යනවා. එළදෙනුන් පනින්නේ නැහැ.
lesson-deviyan-herd-task = එළදෙනක් e7 ට ඇද දිවියන් ත්‍රිකෝණයේ හිර කරන්න.
lesson-deviyan-herd-done = කඩුල්ල වැහුණා. දිවියන්ගේ ඉඩ අඩු වෙනවා.
lesson-deviyan-enclose = කොටු කරන්න
lesson-deviyan-enclose-text = දිවියන් දෙදෙනාටම යන්නවත් පනින්නවත් බැරි වුණොත් ජය එළදෙනුන්ට.
lesson-deviyan-enclose-task = දිවියන්ට යන්න මඟක් නොතබන ඇදුම සොයන්න.
lesson-deviyan-enclose-done = කොටු වුණා! එළදෙන්නු දිනුවා.
lesson-deviyan-enclose-miss = දිවියෙකුට තවමත් g9 ට යන්න පුළුවන්. ඒ තිත පුරවා බලන්න.
lesson-deviyan-end = දිවියන් ලෙස නම් එළදෙනුන් අටක් අල්ලන්න. එළදෙනුන් ලෙස නම් එකට සිට වට කරන්න. පළමු තරගයේදී ඔබ දිවියන්ගේ පිලේ.

drill = ඇස් මිම්ම
drill-text = දක්ෂයෝ ඇට ගණින්නේ නැහැ; එක බැල්මෙන් මනිනවා. පියන් වැසෙන්න කලින් හොඳින් බලන්න. හරි පිළිතුරක් පාසා ප්‍රශ්න අමාරු වෙනවා.
drill-untimed = කාල සීමා සහ පියන් නැතිව
drill-streak = එක දිගට හරි: { $streak }
drill-best = ඔබේ වාර්තාව: { $streak }
drill-time = බැලීමට ඉතිරි කාලය
drill-covered = වළවල් සඟවා ඇත.
drill-ask-end = ඔබ { $hole } වපුරනවා. අන්තිම ඇටය වැටෙන්නේ කොයි වළටද?
drill-ask-most = එළදෙනුන් ද ඇතුළුව වැඩිම ඇට ලැබෙන්නේ ඔබේ කොයි වළෙන්ද?
drill-choose = පුවරුවෙන් වළක් තෝරන්න.
drill-rows = S1 සිට: { $south }. N1 සිට: { $north }.
drill-right = හරි!
drill-wrong = මෙවර වැරදුණා: ඔබ තේරුවේ { $hole }.
drill-answer-end = අන්තිම ඇටය වැටුණේ { $hole } ටයි.
drill-answer-most = { $seeds ->
        [1] වැඩිම ගණන එක ඇටයයි; ලැබෙන්නේ { $holes } වෙතින්.
       *[other] වැඩිම ගණන ඇට { $seeds }යි; ලැබෙන්නේ { $holes } වෙතින්.
    }

help = උදව්
menu-help = නීති සහ යතුරු…
help-history = ඉතිහාසය
help-keys = යතුරුපුවරුව
help-house-rules = ඔබේ ගෙදර නීති ද මෙහි ඇතුළත්. { $rules }.
help-before = පෙර
help-after = පසු: { $story }

help-board = පුවරුව
help-board-text = දකුණටත් උතුරටත් වළවල් හතක පේළියක් සහ දිනන ඇටවලට ගබඩාවක් බැගින් ඇත. මුලදී වළකට ඇට { $seeds }කි. අරඹන්නේ දකුණයි. ඇදීමට පෙර ඇට ගණන් කිරීම තහනම්.
help-sowing = වැපිරීම
help-sowing-clockwise = ඔබේ වළකින් ඇට සියල්ල ගෙන, පේළි දෙක වටා දක්ෂිණාවර්තව ඊළඟ වළවල්වලට එකින් එක දමන්න.
help-sowing-anticlockwise = ඔබේ වළකින් ඇට සියල්ල ගෙන, පේළි දෙක වටා වාමාවර්තව ඊළඟ වළවල්වලට එකින් එක දමන්න.
help-relay = අන්තිම ඇටයට පසු වළේ ඇට තිබේ නම් ඒවා ගෙන දිගටම වපුරන්න. වැපිරීම කිසිදා නොනවතී නම්, හෝ 1,000 වරක් ගෙන ඇත්නම්, කිසිවක් නොගෙන වාරය අවසන් වේ.
help-capture = ඇට ගැනීම
help-capture-opposite = අන්තිම ඇටයට පසු වළ හිස් නම් වාරය අවසන්. ඒ හිස් වළට ඉදිරියෙන් ඇති ඇට ඔබට ලැබේ.
help-capture-beyond = අන්තිම ඇටයට පසු වළ හිස් නම් වාරය අවසන්. ඊට එහා වළේ ඇට ඔබට ලැබේ.
help-capture-both = අන්තිම ඇටයට පසු වළ හිස් නම් වාරය අවසන්. ඊට එහා වළේ ඇටත්, ඒ වළට ඉදිරියෙන් ඇති ඇටත් ඔබට ලැබේ.
help-cow = එළදෙන
help-cow-owner = ඇටයක් වැටී වළක හරියටම හතරක් වූ විට ඒ එළදෙනකි. කවුරු වැපිරුවත් ඒවා එවෙලේම වළේ හිමිකරුට ලැබේ.
help-cow-sower = ඇටයක් වැටී වළක හරියටම හතරක් වූ විට ඒ එළදෙනකි. ඒවා එවෙලේම වපුරන්නාට ලැබේ.
help-cow-none = මේ තරගයේ එළදෙනුන් නැත: ඇට හතර වළේම තිබේ.
help-round = වටයක අවසානය
help-round-board-empty = වැපිරීමට ඇට නැති අය වාරය අත්හරී. පුවරුව හිස් වූ විට වටය අවසන් වේ.
help-round-row-empty = වාරය හිමි අයට වැපිරීමට ඇට නැති විට වටය අවසන් වේ. ඉතිරිය අනෙකා ගනී.
help-repetition = එකම පිහිටීම තුන් වරක් ආවොත් වටය අවසන් වී පුවරුවේ ඇට බෙදා ගැනේ. ඇටයක් ඉතිරි වුවහොත් එය වටය නොඇරඹූ අයටයි.
help-blind = ඊළඟ වටය
help-blind-text = පළමු වළේ සිට වළකට ඇට { $seeds } බැගින් ගබඩාවෙන් පේළිය පුරවන්න. ඉතිරි ඇට කිහිපය ඊළඟ වළට දමන්න. ඇට නොලැබෙන වළවල් ඒ වටයේ වැසේ; ඒවාට වපුරන්නේ නැත. වට අරඹන්නේ මාරුවෙන් මාරුවටයි.
help-winning = ජය
help-winning-fill = වටයක් අවසානයේ ඇට { $seeds }කට අඩුවෙන් ඇති අය පරදී.
help-winning-rounds = { $rounds ->
        [1] තරගය එක වටයකි: වැඩි ඇට ඇති අය දිනයි; ගණන සමාන නම් තරගය සමයි.
       *[other] නැතහොත් වට { $rounds }කට පසු වැඩි ඇට ඇති අය දිනයි; ගණන සමාන නම් තරගය සමයි.
    }

help-pieces = දිවියන් දෙදෙනෙක් එළදෙනුන් 24කට එරෙහිව තරග කරති. ඉත්තන් තිත් මත සිට ඉරි දිගේ යයි. මුලින් දිවියෝ, ඉන්පසු මාරුවෙන් මාරුවට; කාටවත් වාරය අත්හැරිය නොහැක.
help-leopards = දිවියන්ගේ මුල් ඇදුම් දෙකෙන් ඕනෑම හිස් තිතක දිවියෙකු බැගින් තැබේ. ඉන්පසු දිවියා ඊළඟ හිස් තිතට යයි; නැතහොත් එළදෙනකට උඩින් එම ඉරේම පිටුපස ඇති හිස් තිතට පැන ඇය අල්ලයි.
help-must-capture-no = දිවියාට පැනීම අනිවාර්ය නැත.
help-must-capture-yes = දිවියෙකුට පැනිය හැකි නම් පැනිය යුතුමයි.
help-chains-no = ඇදුමකට එක පැනීමක් පමණි.
help-chains-yes = එම ඇදුමේදීම දිවියාට දිගටම පැනිය හැක. කලින් නැවතීමට ඌ ක්ලික් කරන්න.
help-cows = එළදෙනුන්ගේ මුල් ඇදුම් 24න් ඕනෑම හිස් තිතක එළදෙනක් බැගින් තැබේ. එළදෙනකට ඊළඟ හිස් තිතට යා හැක්කේ ඉන්පසුවයි. එළදෙනුන් පනින්නේ නැත.
help-winning-cows = දිවියන් දෙදෙනාටම යා නොහැකි වූ විට ජය එළදෙනුන්ටයි.
help-winning-leopards = එළදෙනුන් { $kills }ක් ඇල්ලූ විට, හෝ එළදෙනුන්ට යා නොහැකි වූ විට, ජය දිවියන්ටයි.
help-patience-capture = අවසන් තැබීමෙන් හෝ ඇල්ලීමෙන් පසු පියවර { $steps }ක් තුළ කොටු නොකළොත් ද ජය දිවියන්ටයි.
help-patience-placement = අවසන් තැබීමෙන් පසු පියවර { $steps }ක් තුළ කොටු නොකළොත් ද ජය දිවියන්ටයි. එළදෙනක් ඇල්ලුවත් ගණන් කිරීම යළි ඇරඹෙන්නේ නැත.
help-patience-unlimited = එළදෙනුන්ට කැමති තරම් පියවර ගත හැක.

help-history-pallankuli = දෙමළෙන් පල්ලාංකුලි යනු “වළවල් රැසක්” යන්නයි. එය අප්‍රිකාව සහ ආසියාව පුරා පැතිරුණු මංකාලා ක්‍රීඩාවලින් එකකි. කන්නඩ බසින් අලිගුලි මනේ ලෙසත් තෙළිඟු බසින් වාමන ගුන්ටලු ලෙසත් හැඳින්වේ. පරම්පරාවෙන් වැඩිපුරම කාන්තාවන් කරන මේ ක්‍රීඩාවට ලී පුවරුවක් හෝ බිම හෑරූ වළවල් සමඟ කවඩි හෝ සියඹලා ඇට යොදා ගැනේ. නීති පවුලෙන් පවුලට වෙනස් වේ.
help-history-deviyan = දිවියන් කෙළිය ශ්‍රී ලංකාවේ එළදෙනුන් සහ දිවියන්ගේ ක්‍රීඩාවයි. හැම පැත්තකම ත්‍රිකෝණයක් සහිත කොටු දැලක් වන එහි පුවරුව H. Parker ගේ Ancient Ceylon (1909) පොතේ විස්තර වේ. එළදෙනුන් අටක් ඇල්ලූ දිවියන් දිනීම නියත බව පැරැන්නෝ කියති; Pasu හි සම්මත නීති අනුව තරගය එතැනින් අවසන් වේ.

help-keys-board = පුවරුවේ
help-keys-window = තරගයේ ඕනෑම තැනක
help-key-sow = ඔබේ පේළියේ ඒ වළ වපුරන්න
help-key-focus = ඊළඟ බොත්තමට, වළට හෝ තිතට යන්න
help-key-arrows = පුවරුව පුරා යන්න
help-key-choose = වළ හෝ තිත තෝරන්න
help-key-skip = ඇදුමේ අවසානයට යන්න
help-key-cancel = ඉත්තා බිම තබන්න, හෝ පුවරුවෙන් ඉවත් වන්න

editor = පිහිටීමක් සකසන්න
menu-editor = පිහිටීමක් සකසන්න…
editor-add-seed = ඇටයක් දමන්න
editor-take-seed = ඇටයක් ගන්න
editor-empty = හිස් කරන්න
editor-blind = වසන්න
editor-leopard = දිවියා
editor-cow = එළදෙන
editor-remove = ඉවත් කරන්න
editor-tool-note = මෙවලමක් තෝරා පුවරුව ක්ලික් කරන්න. ඉවත් කිරීමට දකුණු ක්ලික් හෝ Shift.
editor-opener = වටය ඇරඹුවේ
editor-reserve = ගබඩාව: { $side }
editor-in-hand = අතේ එළදෙනුන්
editor-steps = ගිය පියවර
editor-clear = මකන්න
editor-reset = මුලට
editor-notation = පිහිටීම පෙළ ලෙස
editor-possible = මේ පිහිටීම වලංගුයි. අදින්නේ: { $side }.
editor-impossible = විය නොහැක. { $reason }
editor-over = තරගය දැනටමත් අවසන්: { $reason }.
editor-play = අරඹන්න
editor-analyse = විශ්ලේෂණය
editor-you-move = ඔබට ලැබෙන්නේ වාරය හිමි පිලයි.
