### The library: My games, People, and keeping every game.

## The screens

my-games = මගේ තරග
people = ක්‍රීඩකයෝ
menu-people = ක්‍රීඩකයෝ සහ ප්‍රතිඵල
menu-find-position = මේ පිහිටීම මගේ තරගවල සොයන්න
library-back = ආපසු තරගයට
library-in-progress = අවසන් නොවූ තරග
library-see-all = සියල්ල ({ $count })
library-count = තරග { $count }
library-found = හමු වුණා: { $found } / { $total }
library-empty = තවම තරග නැත
library-empty-note = ඔබ කරන සෑම තරගයක්ම මෙහි තැබේ. දැනට ඇති තරග “ගොනු” හරහා ගෙන ආ හැක.
library-none-found = ගැළපෙන තරගයක් නැත
library-none-found-note = වචන අඩු කරන්න, නැතහොත් සෙවුම මකන්න.

## Searching and sorting

library-search = සොයන්න
library-search-hint = නම, සටහන හෝ දිනය (2026-03)
library-clear = සෙවුම මකන්න
library-position = පුවරුවේ පිහිටීම
library-position-note = විවෘත තරගයේ පිහිටීමට එන තරග පමණි.
library-player = ක්‍රීඩකයා
library-players = ක්‍රීඩකයෝ
library-game-and-rules = ක්‍රීඩාව, නීති
library-result = ප්‍රතිඵලය
library-length = ඇදුම්
library-any = සියල්ල
library-finished = අවසන් වූ තරග
library-sort-by = පෙළගස්වන්න: { $column }

## One game in a list. $name is a person, a side or the computer.

library-computer = { $name } (මට්ටම { $level })
library-level = මට්ටම { $level }
library-unnamed = නමක් නැත
library-you-won = ඔබ දිනුවා
library-won = ජය: { $name }
library-your-turn = ඔබේ වාරය
library-turn = වාරය: { $name }
library-moves = ඇදුම් { $count }
library-accuracy-of = ඇදුම් ලකුණු { $percent }%
library-versions = පිටපත් { $count }ක්
library-changed-on = වෙනස් කළේ: { $date }, { $time }
library-damaged = හානි වී ඇත: { $name }
library-more = තවත්: { $name }
library-rename = නම වෙනස් කරන්න…
library-rename-title = තරගයට නමක් දෙන්න
library-export = පිටපතක් සුරකින්න…
library-delete = මකන්න
library-deleted = මැකුවා: { $name }

## The folder, and work on many games at once

library-files = ගොනු
library-import = ෆෝල්ඩරයකින් තරග එක් කරන්න…
library-export-listed = මේ තරගවල පිටපත් සුරකින්න…
library-folder = ඔබේ තරග ගොනු ඇති තැන: { $folder }
library-copy-path = මේ මාර්ගය පිටපත් කරන්න
library-move = වෙනත් ෆෝල්ඩරයකට ගෙන යන්න…
library-import-title = තරග ඇති ෆෝල්ඩරය තෝරන්න
several-title = { $name } ගොනුවේ තරග { $count }ක්
several-note = විවෘත කිරීමට එකක් තෝරන්න. ගොනුව වෙනස් නොවේ.
several-add-all = සියල්ල මගේ තරග වෙත එක් කරන්න
several-place = { $name } ගොනුවේ තරගය { $number }
several-delete = { $name } සහ එහි සියලු තරග මකන්න
library-export-title = පිටපත් සඳහා ෆෝල්ඩරයක් තෝරන්න
library-move-title = තරග තබන ෆෝල්ඩරය තෝරන්න
chooser-folder-name = ෆෝල්ඩරයේ නම
chooser-use-folder = මේ ෆෝල්ඩරය
library-reading = තරග කියවමින්…
library-importing = තරග එක් කරමින්…
library-exporting = පිටපත් සුරකිමින්…
library-moving = තරග ගෙන යමින්…
library-reviewing = විමසමින්…
library-stop = නවත්වන්න
library-imported = තරග { $count }ක් එක් කළා.
library-exported = තරග { $count }ක පිටපත් සුරැකුණා.
library-moved = තරග { $count }ක් ගෙන ගියා.
library-reviewed = තරග { $count }ක් විමසුවා.
library-known = { $count }ක් දැනටමත් තිබුණා.
library-failed = ගොනු { $count }ක් අත්හැරුණා

## Keeping the game on the table. Whole sentences, but for the titles.

library-refused = එය කළ නොහැකි විය
library-left-behind = සමහර තරග පරණ ෆෝල්ඩරයේම තියෙනවා
library-left-behind-text = { $folder } වෙත ළඟා විය නොහැකි නිසා එහි තරග ගෙන ගියේ නැහැ. එය ආපසු ලැබුණු විට, මගේ තරග හි “ගොනු” යටතේ “ෆෝල්ඩරයකින් තරග එක් කරන්න” තෝරන්න.
library-cannot-keep = ඔබේ තරගය තබාගත නොහැක
library-not-keeping = ඔබේ තරගය ඇත්තේ මේ කවුළුවේ පමණි: { $cause }. Pasu දිගටම උත්සාහ කරයි. ආරක්ෂාවට එය වෙන තැනක සුරකින්න.
library-not-kept = තරගය තැබුණේ නැත
library-is-away = තරග ෆෝල්ඩරය නැත
library-is-slow = තැටිය මන්දගාමීයි
library-is-failing = මගේ තරග හි ගැටලුවක්
library-moves-wait = ඔබේ අලුත් ඇදුම් මේ පරිගණකයේ සුරක්ෂිතයි. ඒවා ඉබේම මගේ තරග වෙත එක් වේ.
library-away = මගේ තරග ඇති ෆෝල්ඩරය, { $folder }, නැත හෝ හිස්ය. එහි තැටිය සවි කරන්න, නැතහොත් මගේ තරග හි “ගොනු” යටතේ “{ library-move }” මඟින් වෙනත් ෆෝල්ඩරයක් තෝරන්න
library-slow = මගේ තරග ඇති තැටිය ප්‍රතිචාර නොදක්වයි
library-being-moved = ඔබේ තරග වෙනත් ෆෝල්ඩරයකට ගෙන යමින් පවතී. එය අවසන් වූ පසු නැවත උත්සාහ කරන්න
library-still-waiting = මේ තරගය තවමත් මගේ තරග වෙත එක් වීමට බලා සිටී. එක් වූ පසු නැවත උත්සාහ කරන්න
library-by-hand = මේ ගොනුවේ කෙනෙකු ටයිප් කළ වචන ඇත; වෙනස් කළොත් ඒවා නැති වේ. එය විවෘත කර තරගය වෙනස් කරන්න; Pasu පිටපතක් තබා ගනී
library-kept-apart = මේ තරගය වෙන තැනකින් වෙනස් කර හෝ මකා ඇති නිසා ඔබේ එක වෙනම ගොනුවක තැබුවා.
library-kept-beside = මේ තරගයේ ගොනුව කෙනෙකු ටයිප් කළ එකක් නිසා Pasu එය වෙනස් නොකරයි. ඔබේ වෙනස්කම් අලුත් ගොනුවක තැබුවා.
library-unreadable = දැන් කියවිය නොහැක: { $name }
library-doubtful = මේ තරග පරීක්ෂා කරන්න
library-choice-damaged = { $file } හානි වී ඇති නිසා ඔබේ තරග ඇති ෆෝල්ඩරය Pasu නොදනී. මගේ තරග හි “ගොනු” යටතේ “{ library-move }” මඟින් එය නැවත තෝරන්න
deleted = මැකූ තරග
deleted-none = මැකූ තරග නැත
deleted-note = ඔබ මකන තරග, සදහටම ඉවත් කරන තුරු මේ පරිගණකයේ මෙහි තිබේ.
deleted-restore = ආපසු ගන්න
deleted-erase-all = සියල්ල සදහටම ඉවත් කරන්න…
deleted-erase-title = මැකූ තරග සදහටම ඉවත් කරන්නද?
deleted-erase-text = ඒවා නැවත ගත නොහැකි වනු ඇත.
deleted-erase = සදහටම ඉවත් කරන්න
wait-disk = තැටිය එනතුරු බලා සිටී
wait-disk-text = තැටිය ප්‍රතිචාර දැක්වීමට ප්‍රමාදයි. බලා සිටින්න, නැතහොත් අවලංගු කර පසුව උත්සාහ කරන්න.
wait-work = වැසීමට පෙර අවසන් කරමින්
wait-work-text = Pasu තවමත් සුරකිමින් සිටී; එය අවසන් වූ විට ඉබේම වැසේ. දැන් වැසුවොත් සුරකිමින් ඇති දේ නැති විය හැක.
wait-quit-now = කෙසේ වුවත් වසන්න
copy-failed = කිසිවක් පිටපත් නොවීය
copy-failed-text = පරිගණකය Pasu හට පිටපත් කිරීමට ඉඩ දුන්නේ නැත. නැවත උත්සාහ කරන්න, නැත්නම් “බෙදා ගන්න” හරහා සුරකින්න. එය කීවේ: “{ $detail }”
file-name = { $name }
library-unkept-game = මේ තරගය මගේ තරග අතර තැබිය නොහැකි විය; නොසුරැකුවොත් එය නැති වේ.
library-kept-again = මේ තරගයේ ගොනුව නැති වී හෝ හානි වී තිබූ නිසා නැවත ලිව්වා.
unsaved-changes = වෙනස්කම් සුරකින්නද?
own-file-removed = { $name } මකා හෝ වෙන තැනකට ගෙන ගොස් ඇත. තරගය මගේ තරග අතර ඇත.
own-file-rewritten = { $name } වෙන තැනකින් වෙනස් කර ඇත. මෙහි ඇති පරිදි තරගය මගේ තරග අතර ඇත.

## Clauses

library-cannot-list = { $folder } කියවිය නොහැක: { $cause }
library-changed-meanwhile = විමසුම අතරතුර එය වෙනස් විය

## In Study

library-tab = මගේ තරග
library-list-these = ලැයිස්තුව
library-no-moves = ඔබේ කිසිම තරගයක් මේ පිහිටීමෙන් ඉදිරියට යන්නේ නැත.
library-moves-for = මෙතැනින් කළ ඇදුම්. ජය, සම, පරාජය ({ $side }):

## People

tally-text = ජය { $won }, සම { $drawn }, පරාජය { $lost }
people-empty = තවම කිසිවෙක් නැත
people-empty-note = අලුත් තරගයකදී නම් දුන් විට එක් එක් අයගේ ප්‍රතිඵල මෙහි පෙනේ.
people-played = කළ තරග
people-by-side = පිල අනුව
people-head-to-head = මුහුණට මුහුණ
people-score-against = { $name } { $won }, { $other } { $lost }
people-score-with-draws = { $score }, සම { $drawn }
people-rename = නම වෙනස් කරන්න…
people-rename-title = { $name }: වෙනත් නමක්
people-rename-note = මොහුගේ හෝ මැයගේ සියලු තරගවල නම වෙනස් වේ. දෙදෙනෙකු එක් අයෙකු කිරීමට, එක් අයෙකුට අනෙකාගේ නම දෙන්න.
people-merge = එක් අයෙකු කරන්න
people-merge-note = { $name } දැනටමත් සිටී. දෙදෙනාගේම තරග සහ ප්‍රතිඵල එක් අයෙකුගේ වේ. මෙය ආපසු හැරවිය නොහැක.
people-merge-rivals = මේ දෙදෙනා එකිනෙකාට එරෙහිව තරග කර ඇත. ඇත්තටම එක් අයෙක්ද? එම තරග තවදුරටත් නොගැණේ.
people-renaming = නම වෙනස් කරමින්…
people-renamed = තරග { $count }ක නම වෙනස් කළා.
people-over-time = කාලයත් සමඟ
people-no-games = පළමු තරගය අවසන් වූ විට ප්‍රස්තාරය ඇරඹේ.
people-graph = අවසන් තරග { $count } හි ප්‍රස්තාරය
people-accuracy = ඇදුම් ලකුණු
people-score = අවසන් පහේ ප්‍රතිඵල
people-review = තරග { $count }ක් විමසන්න
people-review-note = ඇදුම් ලකුණු දැන ගන්න තරගය විමසන්න. 100% යනු වරදක් හමු නොවූ බවයි.
people-note = ගැණෙන්නේ සුපුරුදු ආරම්භයේ සිට කළ තරගය. පරිගණකය සමඟ නම් මෙහිදී කළ තරගයක් විය යුතු අතර එහි පළමු අවසානය වලංගුයි.
results-won = ජය
results-drawn = සම
results-lost = පරාජය

## Dates

date-month = { $month }
date-of-day = { $year }.{ $month }.{ $day }
date-of-month = { $year }.{ $month }
date-example = උදාහරණය: 2026-01-31. මාසය හෝ වර්ෂය පමණක් වුවද සෑහේ.
date-read-as = ලැයිස්තුවේ පෙනෙන දිනය: { $date }.
date-ambiguous = අංක දෙකෙන් ඕනෑම එකක් මාසය විය හැක. { $one } හෝ { $other } ලෙස ලියන්න.
date-no-full-year = වර්ෂය නැත, නැතහොත් එහි ඉලක්කම් හතරම නැත. 2026-01-31 ලෙස ලියන්න.
date-not-in-calendar = දින දර්ශනයේ එවැනි මාසයක් හෝ දිනයක් නැත. වර්ෂය, මාසය, දිනය යන පිළිවෙළට 2026-01-31 ලෙස ලියන්න.
date-not-understood = මෙය දිනයක් ලෙස කියවිය නොහැක. 2026-01-31 ලෙස ලියන්න.
date-which-month = කුමන මාසයද?
date-which-year = කුමන වර්ෂයද?
date-no-such-day = නැති දිනයක්
date-unclear = දිනයක් නොවේ
