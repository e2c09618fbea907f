### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/study.ftl, and the glossary is in docs/reference/translating.md.

analysis = විශ්ලේෂණය
analysis-live = සජීවී විශ්ලේෂණය
analysis-off = එක් එක් ඇදුමේ අගය බැලීමට සජීවී විශ්ලේෂණය ක්‍රියාත්මක කරන්න.
analysis-running = විශ්ලේෂණය කරමින්…
analysis-longer = තව හිතන්න
analysis-stop = නවත්වන්න
analysis-so-far = දැනට හොඳම ඇදුම { $step } වගේ. තවමත් හිතමින්…
analysis-failed = දෝෂයක් නිසා විශ්ලේෂණය නතර විය.
analysis-best = { $step } හොඳමයි: එය { $reason }.
analysis-shortlist = දිගටම පැනීම් ඉතා වැඩි නිසා විමසුවේ ඇදුම් { $moves }ක් පමණි.
value-seeds = { $seeds ->
        [1] එක ඇටයයි
       *[other] ඇට { $seeds }යි
    }
value-lead = { $lead } ({ $seeds }–{ $other })
value-chance = දිනීමේ අවස්ථාව { $percent }%
value-holds-den = ගුහාවක් සහතිකයි
value-faces-den = ගුහාව වළක්වන්නේ නැහැ
value-win = { $moves }කින් ජය
value-loss = { $moves }කින් පරාජය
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
review-turned = { $side }: අවසන් හොඳ අවස්ථාව තිබුණේ ඇදුම { $number } දී. { $reason }
review-den = ඇදුම { $number } සිට දිවියන්ට ගුහාවක් සහතික වුණා.
review-graph = එක් එක් ඇදුමෙන් පසු ඉදිරියෙන් සිටියේ කවුද
review-graph-chances = එක් එක් ඇදුමෙන් පසු දෙපිලේ දිනීමේ අවස්ථාව
graph-chance = { $side }: { $percent }%
graph-den = { $side }: ගුහාව
review-stopped = ඇදුම් { $done } / { $total }කින් නැවතුණා
review-better = හොඳ ඇදුම පෙන්වන්න
review-correction = වරදට පෙර: ඇද්දේ “?”; නිල් වළල්ල වඩා හොඳයි.
no-mistakes = වැරදි නැහැ
previous-mistake = පෙර වරද
next-mistake = ඊළඟ වරද
try-again = මෙතැනින් නැවත
summary = සාරාංශය
summary-best = හොඳ ඇදුම්
summary-slips = අතපසුවීම්
summary-mistakes = වැරදි
summary-blunders = ලොකු වැරදි

comment = සටහන
comment-hint = මේ පිහිටීම ගැන සටහනක්
mark-good = හොඳ ඇදුමක්
mark-mistake = වරදක්
mark-blunder = ලොකු වරදක්
line-menu = මේ මඟ…
make-main-line = මෙය ප්‍රධාන මඟ කරන්න
delete-from-here = මේ ඇදුමේ සිට මකන්න

sample-game = සටහන් සහිත තරගයක්
