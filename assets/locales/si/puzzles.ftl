puzzles = ප්‍රහේලිකා
puzzles-solved = විසඳූ ගණන: { $solved } / { $total }
puzzle-grade = { $grade ->
        [1] පහසු
        [2] මධ්‍යම
       *[3] අමාරු
    }
puzzle-number = ප්‍රහේලිකාව { $number }
puzzle-name-solved = { $name }, විසඳා ඇත
next-puzzle = ඊළඟ ප්‍රහේලිකාව

mistakes = මගේ වැරදි
mistakes-none = අධ්‍යයනයේදී ඔබේ තරගයක් විමසන්න; එහි වැරදි මෙහි ප්‍රහේලිකා ලෙස පෙන්වනවා.
mistakes-searching = ඔබේ තරග පරීක්ෂා කරමින්…
mistakes-whose = කාගේ වැරදි ද
mistakes-everyone = සියල්ලෝ
mistakes-game = ප්‍රතිවාදියා: { $opponent }, { $date }
mistakes-move = ඇදුම { $number }
mistakes-best-play = හොඳම මඟ: { $moves }
mistakes-played = තරගයේදී මෙහි ඇද්දේ { $step }.

motif-cow = එළදෙනක් හැදීම
motif-cow-note = හරියටම ඇට හතරක් වන වළක් එළදෙනක්.
motif-capture = ඇට ගැනීම
motif-capture-note = හිස් වළකට පෙර නැවතී, ඊට ඉදිරියෙන් ඇති ඇට ගන්න.
motif-relay = දිගටම වැපිරීම
motif-relay-note = ඊළඟ වළෙන් වැපිරීම දිගටම යනවා. එය නවතින තැන බලන්න.
motif-gift = කිසිවක් නොදීම
motif-gift-note = ඔබේ ඇදුමෙන් අනෙක් පිලට ඉතිරි වන දේ බලන්න.
motif-starve = අනෙක් පේළිය හිස් කිරීම
motif-starve-note = ඇට නැති ක්‍රීඩකයා වාරය අත්හරිනවා; ඔබට නැවත අදින්න පුළුවන්.
motif-quiet = වැඩිපුර ගැනීමට ඉවසීම
motif-quiet-note = දැන් කිසිවක් නොගන්නා ඇදුමකින් පසුව වැඩිපුර ගන්න පුළුවන්.
motif-defend = රැළ ආරක්ෂා කිරීම
motif-defend-note = අනතුරේ ඉන්න එළදෙන හොයා බේරා ගන්න.
motif-last-cow = අවසන් එළදෙන ඇල්ලීම
motif-last-cow-note = එළදෙනුන්ට වැළැක්විය නොහැකි තර්ජනයක් කරන්න.
motif-enclose = දිවියන් කොටු කිරීම
motif-enclose-note = උන්ට ඉතිරි පියවර සහ පැනීම් නැති කරන්න.
motif-reach-den = ගුහාවකට ළඟා වීම
motif-reach-den-note = ගුහාව ආරක්ෂිත මුල්ලක්. දොරටුව වැසීමට පෙර ත්‍රිකෝණයකට ඇතුළු වන්න.
motif-deny-den = ගුහාවක් වැළැක්වීම
motif-deny-den-note = දිවියන්ට ආරක්ෂිත මුල්ලක් දෙන්න එපා: දොරටුව වසන්න, නැත්නම් ත්‍රිකෝණය පුරවන්න.

goal-take = අදින්නේ { $side }. { $moves ->
        [1] එක ඇදුමකින්
       *[other] ඇදුම් { $moves }කින්
    } ඇට { $seeds }ක් ගන්න.
goal-cow = අදින්නේ { $side }. { $moves ->
        [1] එක ඇදුමකින්
       *[other] ඇදුම් { $moves }කින්
    } එළදෙනක් දිනන්න.
goal-starve = අදින්නේ { $side }. { $moves ->
        [1] එක ඇදුමකින්
       *[other] ඇදුම් { $moves }කින්
    } { $other } පේළිය හිස් කරන්න.
goal-give-nothing = { $moves ->
        [1] අදින්නේ { $side }. දැන්වත් ඊළඟ ඇදුමේදීවත් { $other } පිලට ඇට දිනන්න ඉඩ නොදෙන්න.
       *[other] අදින්නේ { $side }. දෙපිලේම ඇදුම් { $moves }ක් යනතුරු { $other } පිලට ඇට දිනන්න ඉඩ නොදෙන්න.
    }
goal-majority = අදින්නේ { $side }. තරගය දිනන්න.
goal-most-seeds = අදින්නේ { $side }. මුළු වටයටම හොඳම ඇදුම සොයන්න.
goal-enclose = අදින්නේ එළදෙන්නු. { $moves ->
        [1] එක ඇදුමකින්
       *[other] ඇදුම් { $moves }කින්
    } දිවියන් කොටු කරන්න.
goal-last-cows = අදින්නේ දිවියෝ. { $moves ->
        [1] එක ඇදුමකින්
       *[other] ඇදුම් { $moves }කින්
    } තවත් { $cows ->
        [1] එක එළදෙනක්
       *[other] එළදෙනුන් { $cows }ක්
    } අල්ලා දිනන්න.
goal-win = අදින්නේ { $side }. { $moves ->
        [1] එක ඇදුමකින්
       *[other] ඇදුම් { $moves }කින්
    } දිනන්න.
goal-defend = අදින්නේ එළදෙන්නු. එළදෙනක් අහිමි නොවන ඇදුම සොයන්න.
goal-reach-den = අදින්නේ දිවියෝ. ආරක්ෂිත ගුහාවක් තහවුරු කර ගන්න.
goal-deny-den = අදින්නේ එළදෙන්නු. දිවියන්ට ආරක්ෂිත ගුහාවක් ලැබීම වළක්වන්න.
goal-best-chance = අදින්නේ { $side }. දිනීමට වැඩිම ඉඩ ඇති ඇදුම සොයන්න.

puzzle-taken = මෙතෙක් ගත් ගණන: { $taken } / { $seeds }
puzzle-judging = ඔබේ ඇදුම පරීක්ෂා කරමින්…
puzzle-right = හරි. දිගටම යන්න.
puzzle-also-right = ඔබේ ඇදුමත් කර්තෘගේ ඇදුම තරම්ම හොඳයි.
puzzle-wrong = එය නෙවෙයි. නැවත බලන්න.
puzzle-solved = විසඳුවා!
puzzle-first-try = පළමු උත්සාහයෙන්ම, ඉඟි නැතිව.
puzzle-solution = විසඳුම
puzzle-show-solution = විසඳුම පෙන්වන්න
puzzle-another-hint = තවත් ඉඟියක්
puzzle-restart = මුල සිට අරඹන්න
puzzle-over = මේ ප්‍රහේලිකාව අවසන්; වෙනත් ඇදුම් බැලීමට අධ්‍යයනය තෝරන්න

idea-cow = තවත් එක ඇටයකින් එළදෙනක් හැදෙන වළක් සොයන්න.
idea-cow-later = තවම එළදෙනක් නැහැ. වැළැක්විය නොහැකි එකක් සූදානම් කරන්න.
idea-capture = එක අහුරක් ඇති: එය හිස් වළකට පෙර නවත්වන්න.
idea-relay = පළමු අහුරෙන් ඇදුම නවතින්නේ නැහැ. ඇට ගන්නා තෙක් වැපිරීම දිගටම බලන්න.
idea-quiet = දැන් කිසිවක් ගන්න එපා. ලොකු දෙයකට සූදානම් වන්න.
idea-claim = කාසි වළකට හිමිකම් කියන්න: ඊට පෙර වළ හිස්ව තිබෙන තැනින් නවතින්න.
idea-give-nothing = සෑම ඇදුමකටම පසු අනෙක් පිලට ගත හැකි දේ සිතන්න. එළදෙනකට එක ඇටයක් මදි වළවල් ගැන සැලකිලිමත් වන්න.
idea-starve = අනෙක් පේළියේ ඉතිරි දේ ගන්න; එහි කිසිවක් වපුරන්න එපා.
idea-starve-later = අනෙක් පේළිය තවම හිස් කරන්න බැහැ. එයට ඔබට වාසි ඇදුම් පමණක් ඉතිරි කරන්න.
idea-deny-den = දිවියන්ගේ ඉලක්කය { $triangle }.
idea-reach-den = ඉලක්ක කළ යුතු ගුහාව { $triangle }.
idea-jump = අල්ලා ගත හැකි එළදෙනක් ඉන්නවා.
idea-fork = එකවර එළදෙනුන් දෙදෙනෙකුට තර්ජනය කරන්න.
idea-threaten = එළදෙනකට තර්ජනය කර, පිළිතුරෙන් විවෘත වන දේ බලන්න.
idea-prowl = මේ ඇදුමේ තවම තර්ජනයක් නැහැ. ඊළඟට තර්ජනය කළ හැකි තැනකට යන්න.
idea-bait = එළදෙනක් පුද කිරීමට බිය නොවන්න.
idea-save = එළදෙනක් අනතුරේ. තවත් එකියක් අනතුරේ නොදමා ඇය බේරන්න.
idea-narrow = දිවියන්ගේ ඉඩ අඩු කරන්න.
idea-close-in = අවසන් හිඩැස වැසීමට අවශ්‍ය එළදෙන ළං කරන්න.
idea-foresee = දිවියන් ඊළඟට යන තැන සොයා ඊට සූදානම් වන්න.

pointer-cow = එළදෙන හැදෙන්නේ { $hole } හි.
pointer-capture = ගත යුතු ඇට තියෙන්නේ { $hole } හි.
pointer-claim = හිමිකම් කිව යුතු කාසි වළ { $hole }.
pointer-last-seed = අවසන් ඇටය වැටෙන්නේ { $hole } හි.
pointer-piece = { $point } හි ඉත්තා අදින්න.
pointer-row = තිත තියෙන්නේ { $row } වන පේළියේ.

wrong-marked = { $step } වැරැද්දක් ලෙස ලකුණු කරලා.
wrong-refuted = { $step } ඇදුමට පිළිතුර { $reply }.
wrong-loses = { $step } නිසා තරගය පරදිනවා.
wrong-win-slips = { $step } නිසා ජය ගිලිහෙනවා.
wrong-fewer-seeds = { $step } ඇද්දොත් වටය අවසානයේ { $side } ළඟ තියෙන්නේ { $seeds }යි; { $due }ක් ගන්න පුළුවන්.
wrong-less-lead = { $step } ඇද්දොත් වටය අවසානයේ අනෙක් පිලට වැඩිපුර ඇට ලැබෙනවා.
wrong-exposes = { $step } ඇද්දොත් { $reply } මඟින් { $other } ඇට { $seeds }ක් ගන්නවා.
wrong-gift = { $step } ඇදුමෙන්ම { $other } පිලට ඇට { $seeds }ක් ලැබෙනවා.
wrong-no-cow = { $step } ඇදුමෙන් ඔබට එළදෙනක් ලැබෙන්නේ නැහැ.
wrong-no-cow-in-time = { $step } ඇද්දොත් ඔබට එළදෙනක් ලැබීම { $other } වළක්වනවා.
wrong-not-starved = { $step } ඇද්දත් { $other } ළඟ වැපිරීමට ඇට තියෙනවා.
wrong-not-starved-in-time = { $step } ඇද්දොත් { $other } පේළියේ ඇට ප්‍රමාණවත් කාලයක් තබා ගන්නවා.
wrong-too-few = { $seeds ->
        [0] { $step } කිසිවක් ගන්නේ නැහැ; { $due }ක් අවශ්‍යයි.
       *[other] { $step } ඇද්දොත් { $due }න් ලැබෙන්නේ { $seeds }ක් විතරයි.
    }
wrong-too-few-in-time = { $step } ඇද්දොත් { $other } ඔබව { $due }න් { $seeds }කට සීමා කරනවා.
wrong-den-denied = { $step } ඇද්දොත් { $reply } මඟින් ගුහාව වැළකෙනවා.
wrong-den-allowed = { $step } නිසා දිවියන්ට { $triangle } ගුහාවක් කර ගන්න පුළුවන්.
wrong-slower = { $step } ඇදුමෙනුත් දිනනවා, නමුත් { $reply } නිසා ප්‍රමාද වෙනවා. ඉක්මන් මඟ සොයන්න.
wrong-not-enclosed = { $step } ඇද්දොත් දිවියෝ { $reply } මඟින් බේරෙනවා.
wrong-herd-holds = { $step } ඇද්දොත් එළදෙන්නු { $reply } මඟින් බේරෙනවා.
wrong-cow-lost = { $step } ඇද්දොත් { $point } හි එළදෙනක් අහිමි වෙනවා.
wrong-cow-missed = { $step } නිසා අල්ලා ගත හැකි එළදෙනක් මඟහැරෙනවා.
wrong-chance = { $step } ඇද්දොත් දිනීමේ ඉඩ { $chance }% යි; { $due }% ක් ලබා ගන්න පුළුවන්.

explain-relay = වැපිරීම { $holes } සිට දිගටම යනවා.
explain-long-relay = වැපිරීම තවත් අහුරු { $lifts }ක් දිගටම යනවා.
explain-stop = හිස් { $hole } වළට පෙර, කිසිවක් නොගෙන නවතිනවා.
explain-majority = ඇට { $seeds }ක් සමඟ { $side } තරගය දිනනවා.
explain-nothing-to-take = දැන් { $other } පිලේ කිසිම ඇදුමකින් ඇට ලැබෙන්නේ නැහැ.
explain-prepares = මෙය { $step } සඳහා මඟ පාදනවා.
explain-move = එය { $reason }.
explain-nears-den = { $triangle } දෙසට යනවා
explain-tries = ඇති හොඳම ආරක්ෂාවක්
explain-herd-safe = ඊළඟ ඇදුම් තුනේදී දිවියන්ට බලෙන් එළදෙනක් අල්ලන්න බැහැ.
explain-den-denied = ඊළඟ ඇදුම් තුනේදී දිවියන්ට බලෙන් ගුහාවක් ගන්න බැහැ.

details-puzzle = මේ තරගය ප්‍රහේලිකාවක් ලෙස විවෘත කරන්න
details-puzzle-note = එය ඇදුම් සඟවා, මුලින් විවෘත වේ.
author-answer-field = පිළිතුර
author-goal-field = ඉලක්කය
author-line-shown = පුවරුවේ ඇති මඟ: { $moves }
author-main-line = සැබෑ තරගය: { $moves }
author-answer = ප්‍රහේලිකාවේ පිළිතුර: { $moves }
author-no-answer = මේ ප්‍රහේලිකාවට තවම පිළිතුරක් නැත. දෙපිලේම ඇදුම් සමඟ එය අදින්න.
author-use-line = මේ මඟ පිළිතුර කරන්න
author-checking = පරිගණකය එය පරීක්ෂා කරමින්…
author-agreed = පරිගණකය එකඟයි.
puzzle-objection = { $number } වන ඇදුමට පරිගණකය එකඟ නැත: { $why }
editor-rules = ගෙදර නීති…

worksheet = වැඩ පත්‍රිකාව
menu-worksheet = මුද්‍රණයට වැඩ පත්‍රිකාවක්…
menu-add-to-worksheet = මේ පිහිටීම වැඩ පත්‍රිකාවට දමන්න
worksheet-empty = ප්‍රහේලිකා හෝ ඔබේ තරගවල පිහිටීම් තෝරන්න. ඒවා කළු-සුදු පාටින් මුද්‍රණය වේ; පිළිතුරු අවසන් පිටුවේ ඇත.
worksheet-add-puzzles = ප්‍රහේලිකා දමන්න…
worksheet-add-position = පුවරුවේ පිහිටීම දමන්න
worksheet-picking = වැඩ පත්‍රිකාවට ප්‍රහේලිකා තෝරන්න
worksheet-count = වැඩ පත්‍රිකාවේ ඇති ගණන: { $count }
worksheet-done = හරි
worksheet-earlier = { $number } ඉදිරියට ගන්න
worksheet-remove = { $number } ඉවත් කරන්න
worksheet-clear = සියල්ල ඉවත් කරන්න
worksheet-save = මුද්‍රණයට සුරකින්න…
worksheet-saved = එය අරින්න, වෙබ් බ්‍රවුසරයෙන් මුද්‍රණය කරන්න.
worksheet-print = මුද්‍රණය කරන්න
worksheet-name = නම
worksheet-date = දිනය
worksheet-answers = පිළිතුරු
worksheet-rules = ක්‍රීඩා කරන හැටි ({ $numbers })
worksheet-as-good = ඒ තරම්ම හොඳයි: { $moves }.
ink-in-hand = තැබීමට: { $cows }
ink-taken = ඇල්ලුවා: { $cows } / { $kills }
