### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/study.ftl, and the glossary is in docs/reference/translating.md.

analysis = හොඳම ඇදුම්
analysis-live = පෙන්වන්න
analysis-off = එක් එක් ඇදුම කොතරම් හොඳදැයි බලන්න “පෙන්වන්න” තෝරන්න.
analysis-running = හිතනවා…
analysis-longer = තව හිතන්න
analysis-stop = නවත්වන්න
analysis-so-far = දැනට හොඳම ඇදුම { $step } වගේ. තවමත් හිතමින්…
analysis-failed = පරිගණකය හිතද්දී දෝෂයක් ආවා. නැවත උත්සාහ කරන්න.
analysis-best = { $step } හොඳමයි: එය { $reason }.
analysis-shortlist = දිගටම පැනීම් ඉතා වැඩි නිසා විමසුවේ ඇදුම් { $moves }ක් පමණි.
analysis-book = “පොත” යනු පරිගණකය අධ්‍යයනය කළ හොඳ ආරම්භක ඇදුම්ය.
value-seeds = { $seeds ->
        [1] එක ඇටයයි
       *[other] ඇට { $seeds }යි
    }
value-lead = { $lead } ({ $seeds }–{ $other })
value-chance = දිනීමේ අවස්ථාව { $percent }%
value-book = { $value }, පොත
value-holds-den = ගුහාවක් සහතිකයි
value-faces-den = ගුහාව වළක්වන්නේ නැහැ
value-win = ඇදුම් { $moves }කින් ජය
value-loss = ඇදුම් { $moves }කින් පරාජය
value-exact = { $value }, නිශ්චිත
value-estimate = { $value }, අනුමාන
value-forced-win = { $value }, ජය
value-forced-loss = { $value }, පරාජය
value-forced-draw = { $value }, සමයි

review = විමසුම
review-start = තරගය විමසන්න
review-again = මේ මඟ විමසන්න
review-outdated = මේ විමසුම කළේ Pasu හි පරණ අනුවාදයක්.
review-redo = නැවත විමසන්න
verdict-no-fault-found = { $played } ඇදුමේ වරදක් හමු වුණේ නැහැ
verdict-unsure = { $reason } (පරිගණකයට මේ ගැන විශ්වාස නැහැ)
review-note = පරිගණකය හැම ඇදුමක්ම බලා, ජය පරාජය තීරණය වූ තැන් පෙන්වනවා.
review-progress = විමසූ ඇදුම්: { $done } / { $total }
review-click = ඇදුමකට යාමට ප්‍රස්තාරය ක්ලික් කරන්න.
review-turned = { $side }: අවසන් අවස්ථාව තිබුණේ ඇදුම { $number } දී. { $reason }
review-den = ඇදුම { $number } සිට දිවියන්ට ආරක්ෂිත ගුහාවක් සහතික වුණා.
review-graph = එක් එක් ඇදුමෙන් පසු ඉදිරියෙන් සිටියේ කවුද
review-graph-chances = එක් එක් ඇදුමෙන් පසු දෙපිලේ දිනීමේ අවස්ථාව
graph-chance = { $side }: { $percent }%
graph-den = { $side }: ගුහාව
graph-sure = { $side }: දිනන්න පුළුවන්
review-stopped = ඇදුම් { $done } / { $total }කින් නැවතුණා
review-better = හොඳ ඇදුම පෙන්වන්න
review-correction = වරදට පෙර: ඇද්දේ “?”; නිල් වළල්ල වඩා හොඳයි.
no-mistakes = වැරදි නැහැ
previous-mistake = පෙර වරද
next-mistake = ඊළඟ වරද
try-again = මෙතැනින් නැවත
summary = සාරාංශය
summary-best = හොඳ ඇදුම්
summary-slips = පොඩි වැරදි
summary-mistakes = වැරදි
summary-blunders = ලොකු වැරදි

comment = සටහන
comment-hint = මේ පිහිටීම ගැන සටහනක්
mark-good = හොඳ ඇදුමක්
mark-mistake = වරදක්
mark-blunder = ලොකු වරදක්
line-menu = මේ ඇදුමට තවත්…
make-main-line = මෙය සැබෑ තරගය කරන්න
delete-from-here = මේ ඇදුමේ සිට මකන්න

sample-game = සටහන් සහිත තරගයක්
