### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/app.ftl, and the glossary is in docs/reference/translating.md.

title = { $name } – Pasu
title-modified = • { $name } – Pasu
cannot-start = Pasu ආරම්භ කළ නොහැක
cannot-start-text = Pasu කවුළුව විවෘත කළ නොහැකි විය. තිරයක් සහ OpenGL 2 හෝ ඊට අලුත් චිත්‍රක ධාවකයක් ඕනෑ. ධාවකය අලුත් කර බලන්න. පද්ධතිය කියන්නේ: { $cause }

apply = යොදන්න
cancel = අවලංගු කරන්න
close = වසන්න
dismiss = ඉවත් කරන්න
open = අරින්න
start = අරඹන්න
name = නම
game = ක්‍රීඩාව
rules = නීති
level = මට්ටම
percent = { $number }%

home = මුල් තිරය
tagline = තමිල්නාඩුවේ සහ ශ්‍රී ලංකාවේ පුවරු ක්‍රීඩා දෙකක්
blurb-pallankuli = වළවල් දාහතරක ඇට වපුරා, අනෙකාට වඩා ඇට එකතු කරන්න.
blurb-deviyan = දිවියන් දෙදෙනෙක් එළදෙනුන් 24ක් දඩයම් කරනවා. කොටු කළොත් ජය එළදෙනුන්ට.
play-game = { $game } සෙල්ලම් කරන්න
continue-game = දිගටම: { $game }
back-to-game = ආපසු: { $game }

menu-all = මෙනුව
menu-game = තරගය
menu-edit = සංස්කරණය
menu-view = දසුන
menu-learn = ඉගෙනුම
menu-new = අලුත් තරගයක්…
menu-open = අරින්න…
menu-recent = මෑත තරග
menu-save = සුරකින්න
menu-save-as = වෙනත් නමකින් සුරකින්න…
menu-share = බෙදා ගන්න…
menu-details = ක්‍රීඩකයෝ සහ විස්තර…
menu-resign = පරාජය පිළිගන්න…
menu-draw = තරගය සම කරන්න
menu-quit = ඉවත් වන්න
menu-copy-game = තරගය පිටපත් කරන්න
menu-copy-moves = ඇදුම් පිටපත් කරන්න
menu-copy-position = පිහිටීම පිටපත් කරන්න
menu-paste = අලවන්න
menu-zoom-in = ලොකු අකුරු
menu-zoom-out = පොඩි අකුරු
menu-zoom-reset = සාමාන්‍ය අකුරු
menu-full-screen = පූර්ණ තිරය
menu-settings = සැකසුම්…
mode-play = සෙල්ලම් කරන්න
mode-study = අධ්‍යයනය
mode-puzzle = ප්‍රහේලිකාව
switch-mode = සෙල්ලම සහ අධ්‍යයනය අතර මාරු වන්න
undo = ආපසු ගන්න
redo = යළි කරන්න
flip = පුවරුව හරවන්න

new-game = අලුත් තරගයක්
opponent = ප්‍රතිවාදියා
opponent-computer = පරිගණකය
opponent-friend = යාළුවෙක්
opponent-nobody = නැරඹීම පමණි
you-play = ඔබේ පිල
your-name = ඔබේ නම
level-title = මට්ටම { $number }, { $name }
level-suggested = ඔබට ගැළපෙන්නේ: { $level }.
length = දිග
length-rounds = { $rounds ->
        [1] එක වටයක්
       *[other] වට { $rounds }ක්
    }
length-unlimited = අවසානය තෙක්
length-unlimited-note = පාරම්පරික තරගය එක් අයෙකුට වළක්වත් පිරවිය නොහැකි වන තුරු යනවා. පැය ගණනක් යන්න පුළුවන්.
house-rules = ගෙදර නීති
preset-pallankuli = සම්මත
preset-pallankuli-note = දක්ෂිණාවර්තව වපුරා, හිස් වළට ඉදිරියෙන් ඇති වළ ගන්න.
preset-tamil-nadu = තමිල්නාඩු
preset-tamil-nadu-note = වාමාවර්තව වපුරා, හිස් වළට එහා වළ ගන්න. පේළියක් හිස් වූ විට වටය අවසන්.
preset-five-seeds = ඇට පහ
preset-five-seeds-note = වළකට ඇට පහ බැගින් තමිල්නාඩු තරගය.
preset-kasi = කාසි
preset-kasi-note = වළකට ඇට දොළහයි; හයක් එළදෙනක්. මැද වළවල් හිමිකම් කිව හැකි කාසි වළවල්.
preset-small-kasi = පුංචි කාසි
preset-small-kasi-note = වළකට ඇට හයයි. මැද වළවල් හිමිකම් කිව හැකි කාසි වළවල්.
preset-olinda = ඔළිඳ කෙළිය
preset-olinda-note = ශ්‍රී ලංකාවේ ක්‍රීඩාව: වළකට ඇට හතරයි, එළදෙනුන් නැහැ, එක දිගට ඇට ගන්න පුළුවන්.
preset-brisk = කෙටි දඩයම
preset-brisk-note = දිවියන් එළදෙනුන් අටක් අල්ලන්න ඕනෑ; අවසන් එළදෙන තැබූ පසු කොටු කිරීමට එළදෙනුන්ට තියෙන්නේ පියවර { $patience }ක් විතරයි.
preset-deviyan = සම්මත
preset-deviyan-note = දිවියන් එළදෙනුන් අටක් අල්ලන්න ඕනෑ; කොටු කිරීමට එළදෙනුන්ට පියවර 200ක් තියෙනවා.
preset-long-hunt = දිගු දඩයම
preset-long-hunt-note = දිවියන් එළදෙනුන් දොළහක් අල්ලන්න ඕනෑ; එළදෙනුන්ට පියවර සීමාවක් නැහැ.
preset-fierce = සැර දිවියෝ
preset-fierce-note = පනින්න පුළුවන් දිවියා පනින්නම ඕනෑ; එම ඇදුමේදීම දිගටම පනින්න පුළුවන්.

rule-and-value = { $rule }: { $value }
rule-rounds = වට
rule-rounds-unlimited = අවසානය තෙක්
rule-seeds = වළකට ඇට
rule-capture = ගන්නේ
rule-capture-opposite = හිස් වළට ඉදිරි වළ
rule-capture-beyond = හිස් වළට එහා වළ
rule-capture-both = එහා වළ සහ ඊට ඉදිරි වළ
rule-capture-onward = එහා වළ; ඉන්පසු දිගටම වපුරන්න
rule-capture-run = එහා වළ, නැවත නැවතත්
rule-cow = එළදෙන්නු
rule-cow-owner = වළේ හිමිකරුට
rule-cow-sower = වපුරන්නාට
rule-cow-none = එතැනම තියෙනවා
rule-cow-size = එළදෙනකට ඇට
rule-leftover = වළකට මදි ඇට
rule-leftover-hole = ඊළඟ වළට
rule-leftover-reserve = ගබඩාවේම තියෙනවා
rule-kasi = කාසි
rule-kasi-no = නැහැ, සියලු වළවල් එක සමානයි
rule-kasi-yes = ඔව්, මැද වළවල් කාසි වළවල්
rule-round-end = වටයේ අවසානය
rule-round-end-board-empty = පුවරුව හිස් වූ විට
rule-round-end-row-empty = වාරය හිමි අයට ඇට නැති විට
rule-direction = දිශාව
rule-direction-clockwise = දක්ෂිණාවර්ත
rule-direction-anticlockwise = වාමාවර්ත
rule-kills = ඇල්ලිය යුතු ගණන
rule-patience = කොටු කිරීමට පියවර
rule-patience-unlimited = සීමාවක් නැහැ
rule-count-from = පියවර ගණන් ඇරඹුම
rule-count-from-capture = අවසන් තැබීම හෝ ඇල්ලීම
rule-count-from-placement = අවසන් තැබීම විතරයි
rule-must-capture = පැනීම අනිවාර්යයි
rule-must-capture-no = නැහැ, නොපැන ඉන්න පුළුවන්
rule-must-capture-yes = ඔව්, හැකි හැම විටම
rule-chains = දිගටම පැනීම
rule-chains-no = නැහැ, ඇදුමකට එක පැනීමයි
rule-chains-yes = ඔව්, දිගටම පනින්න පුළුවන්
rules-default = සම්මත නීති

you = ඔබ
seat-person = පුද්ගලයෙක්
seat-computer = පරිගණකය, { $level }
status-to-move = වාරය
status-winner = ජය

blind-holes = { $count ->
        [one] වැසූ වළ: { $holes }
       *[other] වැසූ වළවල්: { $holes }
    }
round = වටය { $round }
round-opened = { $round }, ඇරඹුවේ { $opener }
phase-placing-leopards = දිවියන් තැබීම
phase-placing-cows = එළදෙනුන් තැබීම
phase-moving = සියලු එළදෙන්නු තබා ඇත

your-move = ඔබේ වාරය: { $prompt }
their-move = { $player }: { $prompt }
prompt-sow = වැපිරීමට වළක් තෝරන්න.
prompt-place-leopard = දිවියෙකු තබන්න.
prompt-move-leopard = දිවියෙකු අදින්න, නැත්නම් පනින්න.
prompt-must-jump = එළදෙනක් උඩින් පනින්න.
prompt-place-cow = එළදෙනක් තබන්න.
prompt-move-cow = එළදෙනක් එක පියවරක් අදින්න.
thinking = { $side } හිතනවා
computer-waits = තරගය නවතා ඇත. { $side } අදින්නට “{ move-now }” ඔබන්න.
computer-failed = පරිගණකයට සිතා අවසන් කළ නොහැකි වූ නිසා එය නීත්‍යනුකූල පළමු ඇදුම කළා.
refused-computers-turn = දැන් පරිගණකයේ වාරයයි. ඔබේ වාරය එනකම් ඉන්න.
move-now = දැන්ම අදින්න
pause-game = විරාමයක්
hint = ඉඟිය
hint-seeking = හොඳම ඇදුම සොයමින්…
hint-plain = { $step } ඇද බලන්න.
hint-because = { $step } ඇද බලන්න: එය { $reason }.
pause-sowing = වැපිරීම නවත්වන්න
resume-sowing = දිගටම වපුරන්න
step-sowing = එක ඇටයක් වපුරන්න
copied = පිටපත් කළා.

round-won = { $round } වන වටය { $winner } දිනුවා, { $most }–{ $least }
round-level = { $round } වන වටය සමයි, { $seeds } බැගින්
round-ended-board-empty = වපුරන්න ඇට ඉතිරි වුණේ නැහැ.
round-ended-row-empty = { $side } ළඟ වැපිරීමට ඇට නොතිබූ නිසා { $taker } ඉතිරි { $seeds ->
        [1] ඇටය
       *[other] ඇට { $seeds }
    } ගත්තා.
round-ended-repetition = එකම පිහිටීම තුන්වැනි වරටත් ආ නිසා ඉතිරි ඇට බෙදා ගත්තා: { $south } { $south-seeds }යි, { $north } { $north-seeds }යි.
round-next = ඊළඟ වටය අරඹන්නේ { $opener }.
next-round = ඊළඟ වටය
outcome-draw = තරගය සමයි
play-again = තව තරගයක්
resign = පරාජය පිළිගන්න
resign-title = පරාජය පිළිගන්නවාද?
resign-text = { $side } තරගය පරදිනවා.
resign-undo = “ආපසු ගන්න” මඟින් මෙය වෙනස් කරන්න පුළුවන්.
resign-counts = “ආපසු ගන්න” මඟින් දිගටම ක්‍රීඩා කරන්න පුළුවන්; ඒත් පරාජය ඔබේ ප්‍රතිඵලවල තියෙනවා.

den-held = දිවියන්ට ගුහාවක් ලැබිලා
den-why = ගුහාව ආරක්ෂිත මුල්ලක්. { $triangle } පුරවන්න එළදෙනුන්ට බැහැ. පරිස්සම් දිවියන්ට පියවර අවසන් වන තුරු එහි එහා මෙහා යන්න පුළුවන්.
den-why-unlimited = ගුහාව ආරක්ෂිත මුල්ලක්. { $triangle } පුරවන්න එළදෙනුන්ට බැහැ. පරිස්සම් දිවියන්ට සදහටම එහි එහා මෙහා යන්න පුළුවන්.
den-hold = { $moves ->
        [1] ඔබට ආරක්ෂිත ගුහාවක් ලැබුණා! තව එක ඇදුමක් එය රැක ගත්තොත් එළදෙන්නු පරාජය පිළිගන්නවා.
       *[other] ඔබට ආරක්ෂිත ගුහාවක් ලැබුණා! තව ඇදුම් { $moves }ක් එය රැක ගත්තොත් එළදෙන්නු පරාජය පිළිගන්නවා.
    }

history-start = තරගයේ ආරම්භය
history-resigned = පරාජය පිළිගත්තා
history-awarded = සටහන් කළ ප්‍රතිඵලය
history-draw = සම කළා
move-of = ඇදුම { $number } / { $total }
first-move = මුල් ඇදුම
previous-move = පෙර ඇදුම
next-move = ඊළඟ ඇදුම
last-move = අවසන් ඇදුම
autoplay = ඇදුම් නරඹන්න
autoplay-stop = නැරඹීම නවත්වන්න
previous-variation = පෙර වෙනත් මඟ
next-variation = ඊළඟ වෙනත් මඟ

open-title = තරගයක් අරින්න
save-title = තරගය සුරකින්න
export-title = බෙදා ගන්න සුරකින්න
all-files = සියලු ගොනු
saved = { $name } සුරැකුණා.
exported = පිටපතක් { $name } ලෙස සුරැකුණා.
open-failed = ගොනුව විවෘත කළ නොහැක
open-failed-text = { $cause }. මේ ගොනුව කවුරුන් හෝ එව්වා නම්, එය නැවත ඉල්ලිය හැක.
open-partial = කියවිය හැකි කොටස අරින්න
save-failed = තරගය සුරැකුණේ නැත
export-failed = පිටපත සුරැකුණේ නැත
paste-failed = එය ඇලවිය නොහැක
paste-failed-text = { $cause }. පිටපත් කළ දේ බලා නැවත අලවන්න.
paste-too-long = මෙම කොටුවට එම පෙළ බොහෝ දිග වැඩියි. කෙටි කොටසක් පිටපත් කරන්න.
own-file-trouble = Pasu හි ගොනුවක ගැටලුවක්
unsaved-title = තරගය සුරකින්නද?
unsaved-file = ඔබේ වෙනස්කම් තවම { $name } හි නැත. නොසුරැකුවොත් ඒ ගොනුව එලෙසම තිබේ; ඔබේ තරගය මගේ තරග අතර තිබේ.
do-not-save = සුරකින්න එපා
replace = උඩින් ලියන්න
replace-title = ගොනුව උඩින් ලියන්නද?
replace-text = { $name } නමින් ගොනුවක් දැනටමත් ඇත. උඩින් ලිව්වොත් එහි ඇති දේ නැති වේ.
changed-title = ගොනුව වෙනස් වී ඇත
changed-text = ඔබ විවෘත කළ පසු { $name } වෙන තැනකින් වෙනස් කර ඇත. උඩින් ලිව්වොත් ඒ වෙනස්කම් නැති වේ.
chooser-waiting = විවෘත වූ කවුළුවෙන් ගොනුවක් තෝරන්න.
chooser-use-own = කවුළුවක් පෙනෙන්නේ නැහැ
chooser-up = ඉහළට
chooser-name = ගොනුවේ නම
chooser-unreadable = මේ ෆෝල්ඩරය කියවිය නොහැක: { $cause }

details = ක්‍රීඩකයෝ සහ විස්තර
details-title = මාතෘකාව
details-date = දිනය

settings = සැකසුම්
setting-language = භාෂාව
language-system = ස්වයංක්‍රීය
setting-theme = පාට
theme-system = ස්වයංක්‍රීය
theme-light = එළිය
theme-dark = අඳුර
theme-high-contrast = ඉතා පැහැදිලි
setting-zoom = අකුරු ප්‍රමාණය
setting-zoom-most = මේ තිරයේ අකුරු මීට වඩා විශාල කළ නොහැක.
setting-zoom-note = අකුරු විශාල වන්නේ කවුළුවේ ඉඩ ඇති තරමට පමණි. තව විශාල කිරීමට කවුළුව විශාල කරන්න.
setting-speed = වේගය
setting-reduced-motion = චලනය අඩු කරන්න
setting-mute = නිහඬ කරන්න
setting-counts = ඇට ගණන පෙන්වන්න
setting-counts-note = සැබෑ පුවරුවක ඇට ගණන් නොකර ඇසින්ම මනිනවා. මෙහිදී ඉගෙන ගන්න ගණන් උදව් වෙනවා.
setting-tilted = ඇල වූ 3D පුවරුව
setting-threats = අනතුරේ සිටින එළදෙනුන් පෙන්වන්න
setting-room = දිවියන්ට යා හැකි තැන් පෙන්වන්න

about = Pasu ගැන
about-text = දෙමළෙන් “පසු” යනු එළදෙනයි. තමිල්නාඩුවේ පල්ලාංකුලි සහ ශ්‍රී ලංකාවේ දිවියන් කෙළිය යන ක්‍රීඩා දෙකේම මුල් තැන එළදෙනටයි.
about-licence = MIT හෝ Apache 2.0 බලපත්‍රය යටතේ නිදහස් මෘදුකාංගයකි. Noto අකුරු SIL Open Font License යටතේ ඇත.
about-translations = දෙමළ, සිංහල සහ ප්‍රංශ පෙළ ලියා ඇත්තේ කෘත්‍රිම බුද්ධියකි; ඒවා තවම මව්බස කතා කරන්නෙකු පරීක්ෂා කර නැත.
