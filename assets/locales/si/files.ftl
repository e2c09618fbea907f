### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/files.ftl, and the glossary is in docs/reference/translating.md.

ending-resigned = { $side } පරාජය පිළිගත්තා
ending-draw-agreed = තරගය සම කිරීමට දෙදෙනාම එකඟ වුණා
ending-awarded = { $side } දිනූ බව තරගයේ සටහන් කර ඇත

edit-no-draw = { $game } ක්‍රීඩාවේ සම වීමක් නැත
edit-not-a-move = ලකුණු කළ හැක්කේ ඇදුමක් පමණි; පළමුව ලැයිස්තුවෙන් එකක් තෝරන්න
edit-delete-start = ආරම්භක පිහිටීම මැකිය නොහැක
edit-deleted = ඒ ඇදුම මකා ඇත
limit-bytes = තරග ගොනුවක උපරිමය MiB { $mebibytes }කි
limit-moves = වෙනත් මං ද ඇතුළුව තරගයක තිබිය හැක්කේ ඇදුම් දස ලක්ෂයක් පමණි
limit-comment = සටහනක උපරිමය KiB { $kibibytes }කි; මෙය කෙටි කරන්න

cannot-open = { $file } විවෘත කළ නොහැක: { $cause }
cannot-make-folder = { $folder } ෆෝල්ඩරය සෑදිය නොහැක: { $cause }
cannot-save = { $file } සුරැකිය නොහැක: { $cause }
at-line = පේළිය { $line }: { $cause }
in-variation = විකල්ප මඟ { $id }: { $cause }
at-move = ඇදුම { $number }, “{ $text }”: { $cause }
at-ending = අවසානය “{ $text }”: { $cause }

disk-not-found = එවැනි ගොනුවක් හෝ ෆෝල්ඩරයක් නැත; නම නිවැරදිදැයි බලන්න, නැතහොත් වෙනත් එකක් තෝරන්න
disk-not-allowed = අවසර නැත; වෙනත් ගොනුවක් හෝ ෆෝල්ඩරයක් තෝරන්න
disk-read-only = තැටිය කියවීමට පමණි; වෙනත් තැටියක් තෝරන්න
disk-locked = ගොනුව කියවීමට පමණි; වෙනත් නමකින් සුරකින්න
disk-full = තැටිය පිරී ඇත; ඉඩ හදන්න, නැතහොත් වෙනත් තැටියක් තෝරන්න
disk-folder = එය ගොනුවක් නොව ෆෝල්ඩරයකි; ගොනුවක් තෝරන්න
disk-stream = එය ගොනුවක් නොව නළයක් හෝ උපාංගයකි
disk-broken-link = මෙය දැන් නැති දෙයකට සබැඳියකි; එහි තැටිය සම්බන්ධ කරන්න, නැතහොත් සබැඳිය ඉවත් කරන්න
disk-in-cloud = එය iCloud හි ඇති අතර තවම බාගත කර නැත; පළමුව එය බාගන්න
disk-in-use = වෙනත් Pasu කවුළුවක් එය භාවිත කරමින් සිටී; එම කවුළුව වසන්න, නැතහොත් ටිකකින් නැවත උත්සාහ කරන්න
disk-held = වෙනත් වැඩසටහනක් එය භාවිත කරමින් සිටී; එම වැඩසටහන වසන්න, නැතහොත් ටිකකින් නැවත උත්සාහ කරන්න
job-died = Pasu තුළ ඇති වූ දෝෂයක් නිසා එය නතර විය; නැවත උත්සාහ කරන්න
disk-other = පද්ධතිය “{ $detail }” යැයි කියයි

file-empty = ගොනුව හිස් ය
file-not-pasu = එය Pasu තරග ගොනුවක් නොවේ. Pasu මඟින් සුරැකි තරගයක් තෝරන්න
file-other-format = එය Pasu තරග ගොනුවක් නොවේ: එහි "format" අගය "pasu" නොව “{ $found }” ය
file-not-unicode = පෙළ UTF-8 නොවේ; ගොනුව පෙළ සංස්කාරකයකින් විවෘත කර, Save As මඟින් UTF-8 ලෙස සුරකින්න
file-has-zeros = ගොනුවේ ශුන්‍ය බයිට ඇති නිසා එය UTF-8 නොවේ: එය සලකුණ නැති UTF-16 විය හැක, නැතහොත් පෙළක් නොවිය හැක; එය පෙළ සංස්කාරකයකින් විවෘත කර, Save As මඟින් UTF-8 ලෙස සුරකින්න
file-is-rtf = මෙය හැඩගැන්වූ පෙළ (RTF) ලෙස සුරකින ලද්දකි; එහි සංස්කාරකයෙන් විවෘත කර, Make Plain Text හෝ Save As මඟින් සරල පෙළ ලෙස සුරකින්න
file-cut-short = ගොනුව අතරමඟ නවතී: එය කැපී ඇත, නැතහොත් අවසන් උද්ධෘත ලකුණක් හෝ වරහනක් අඩුයි
file-not-json = “{ $near }” අසල JSON දෝෂයක් ඇත ({ $detail })
file-newer = ගොනුවේ අනුවාදය { $version } ය; මේ Pasu කියවන්නේ අනුවාදය { $known } නිසා අලුත් Pasu එකක් ඕනෑ. Pasu යාවත්කාලීන කර නැවත උත්සාහ කරන්න
file-no-such-version = “{ $version }” නමින් අනුවාදයක් නැත: මේ Pasu කියවන්නේ අනුවාදය { $known } ය
file-key-missing = "{ $key }" නැත
file-key-twice = "{ $key }" වෙනස් අගයන් සමඟ දෙවරක් දී ඇත
file-not-text = උද්ධෘත ලකුණු තුළ පෙළක් ඕනෑ; ඇත්තේ “{ $found }”
file-not-number = “{ $found }” මෙතැනට ගැළපෙන පූර්ණ සංඛ්‍යාවක් නොවේ
file-not-list = කොටු වරහන් තුළ ලැයිස්තුවක් ඕනෑ; ඇත්තේ “{ $found }”
file-not-object = සඟල වරහන් තුළ යතුරු සහ අගයන් ඕනෑ; ඇත්තේ “{ $found }”
file-not-puzzle = "puzzle" යනු true, false හෝ "grade" සහිත වස්තුවක් විය යුතුයි; ඇත්තේ “{ $found }”
file-not-ending = { $game } ක්‍රීඩාවේ “{ $found }” නමින් අවසානයක් නැත: ඇත්තේ { $known }
file-not-mark = “{ $found }” ලකුණක් නොවේ: !!, !, !?, ?!, ? සහ ?? පමණක් යෙදිය හැක
file-note-outside = “{ $key }” ඇදුමට සටහනක් හෝ ලකුණක් ඇතත් එය ඒ සමඟ ඇති ඇදුම් අතර නැත
file-no-such-line = විකල්ප මඟක් බෙදෙන්නේ ඊට පෙර නොඑන { $id } මඟෙනි
file-id-twice = "id" { $id } දැනටමත් යොදා ඇත (0 යනු ප්‍රධාන මඟයි)
file-branch-outside = විකල්ප මඟක් ඇදුම { $after } ට පසු බෙදේ; බෙදිය හැක්කේ { $first } සිට { $last } දක්වා ඇදුම්වලට පසුව පමණි

paste-empty = ඇලවීමට කිසිවක් නැත
paste-unknown = “{ $text }” තරගයක්, ඇදුමක් හෝ පිහිටීමක් නොවේ

store-set-aside = { $file } හානි වී තිබූ නිසා { $name } නමින් පසෙකට දැමුවා. Pasu අලුත් එකක් පටන් ගත්තා; ඔබට දිගටම සෙල්ලම් කළ හැකියි.
store-unreadable = { $file } කියවිය නොහැකි විය: { $cause }. ඔබට දිගටම ක්‍රීඩා කළ හැක; එහෙත් එහි ඇති දේ දැනට නොලැබේ.

export-unknown-kind = නම .png, .svg, .html හෝ .txt ලෙස අවසන් විය යුතුයි
export-unknown-picture = හිස් පුවරුවක නම .png හෝ .svg ලෙස අවසන් විය යුතුයි
export-over-games = මෙයින් තරග { $count }ක් ඇති ගොනුවක් මැකී යයි; වෙනත් නමක් තෝරන්න
export-left-out = තරග { $count }න් { $bad }ක් කියවිය නොහැකි විය; අනෙක්වා ලියන ලදී
export-too-many = පිටුවකට තරග { $most }ක් දක්වා දැමිය හැක; මේවා { $count }කි. අඩුවෙන් තෝරන්න, නැත්නම් පෙළක් ලෙස සුරකින්න
export-no-such-move = { $moves ->
        [1] ඇදුම { $wanted } නැත: තරගයේ ඇත්තේ එක ඇදුමකි
       *[other] ඇදුම { $wanted } නැත: තරගයේ ඇත්තේ ඇදුම් { $moves }කි
    }

page-player = { $side }: { $name }
page-start = ආරම්භය
page-count = ඇදුම { $number } / { $last }
page-round = වටය { $round }
page-to-move = දැන් අදින්නේ { $side }
page-won = { $side } දිනුවා: { $reason }.
page-drawn = තරගය සමයි: { $reason }.
page-moves = ඇදුම්
page-first = මුලට යන්න
page-previous = පෙර ඇදුම
page-play = ඇදුම් පිළිවෙළින් පෙන්වන්න
page-next = ඊළඟ ඇදුම
page-last = අගට යන්න
page-aside = මෙය ඇත්තටම ඇද්ද දේ නොවේ.
page-back = ආපසු තරගයට
page-variation = වෙනත් මඟ { $id }: තරගයේ { $number } වන ඇදුම වෙනුවට
page-inner-variation = වෙනත් මඟ { $id }: වෙනත් මඟ { $from } හි { $number } වන ඇදුම වෙනුවට
page-refilled = දෙදෙනාම තම ඇටවලින් පේළි නැවත පුරවයි; අලුත් වටයක් ඇරඹේ.
page-blind = පිරවීමට ඇට නැති නිසා මෙම වටයේ වසා ඇති වළවල්: { $holes }.
page-how-to-play = ක්‍රීඩා කරන හැටි
page-sow-on = ඔබේ අවසාන ඇටයට පසු වළේ ඇට තිබේ නම්, ඒවා ගෙන එලෙසම දිගටම යන්න.
page-chains = දිවියෙකුට එකම ඇදුමේදී දිගටම පනින්න පුළුවන්.
page-den = ගුහාවක් යනු දිවියන් දෙදෙනෙකුට දිගටම එහා මෙහා යා හැකි ආරක්ෂිත ත්‍රිකෝණයකි; එහිදී එළදෙනුන්ට ඔවුන් කිසිදා කොටු කළ නොහැක.
page-credit = Pasu මඟින් සාදන ලදී
page-all-games = සියලු තරග
page-previous-game = පෙර තරගය
page-next-game = ඊළඟ තරගය
picture-seeds = { $one } { $ones } – { $others } { $other }
picture-cows = ඇල්ලූ එළදෙනුන්: { $cows } / { $kills }
picture-moment = ඇදුම { $number }: { $told }
