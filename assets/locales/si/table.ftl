who-you = ඔබ
who-person = { $name }
who-leopards = දිවියෝ
who-cows = එළදෙන්නු
who-character = { $level ->
        [1] හාවා
        [2] ලේනා
        [3] ගිරවා
        [4] රිළවා
        [5] නරියා
       *[6] අලියා
    }
character = { $level ->
        [1] හාවා
        [2] ලේනා
        [3] ගිරවා
        [4] රිළවා
        [5] නරියා
       *[6] අලියා
    }
character-and-strength = { $name } ({ $strength })
outcome-win = { $winner } දිනුවා!
outcome-loss = මෙවර { $winner } දිනුවා
final-score = { $winner } ඇට { $most }–{ $least } ලෙස තරගය අවසන් කළා.
score-lead = { $leader } { $most }–{ $least } ඉදිරියෙන්
score-level = { $wins }–{ $wins } සමයි
play-character = { $rival } සමඟ තරගයක්
sides-changed = මේ තරගයට පිල් මාරු වුණා.
comfort-round = { $round } වන වටය { $side } ඇට { $seeds }කින් දිනුවා.
comfort-haul = { $number } වන ඇදුමේදී { $side } එකවර ඇට { $seeds }ක් ගත්තා.
comfort-cows = { $side } { $cows ->
        [1] එළදෙනක්
       *[other] එළදෙනුන් { $cows }ක්
    } ඇල්ලුවා.
comfort-moves = { $side } ඇදුම් { $moves }ක් අල්ලාගෙන හිටියා.
refill-heading = { $name }: ඇට { $seeds }යි
refill-full = ඇට { $seeds }කින් { $holes ->
        [1] එක වළක්
       *[other] වළවල් { $holes }ක්
    } පිරුණා.
refill-part = ඉතිරි { $seeds ->
        [1] ඇටය
       *[other] ඇට { $seeds },
    } { $hole } වළට ගියා.
refill-cow = ඉතිරි ඇට { $seeds }, { $hole } හි එළදෙනක් වෙලා ආපහු ගබඩාවට ගියා.
refill-too-few = ඉතිරි { $seeds ->
        [1] ඇටය
       *[other] { $seeds }
    } වළකට මදි නිසා ගබඩාවේ තියෙනවා.
refill-spare = ඉතිරි { $seeds ->
        [1] ඇටය
       *[other] { $seeds }
    } ගබඩාවේ තියෙනවා.
holes-close = { $holes } { $count ->
        [1] වළ කෝටුවක්
       *[other] වළවල් කෝටු
    } දාලා වැහුවා.
holes-reopen = { $holes } { $count ->
        [1] වළෙන් කෝටුව
       *[other] වළවලින් කෝටු
    } අයින් කළා.
holes-stay = { $holes } { $count ->
        [1] වළ
       *[other] වළවල්
    } තවමත් වහලා.
round-kasi-paid = { $hole } කාසි වළෙන් { $side } { $seeds ->
        [1] එක ඇටයක්
       *[other] ඇට { $seeds }ක්
    } ගත්තා.
round-kasi-shared = { $hole } කාසි වළෙන් { $south } සහ { $north } ඇට { $seeds } බැගින් ගත්තා.
round-kasi-too-few = { $hole } කාසි වළේ දෙන්න තරම් ඇට තිබුණේ නැහැ.
round-kasi-unclaimed = { $hole } කාසි වළට කවුරුත් හිමිකම් කීවේ නැහැ; ඇට එහිම තියෙනවා.
round-of = වටය { $round }/{ $rounds }
card-reserve = ගබඩාව: { $seeds }
blind-holes-none = වැසූ වළවල්: නැහැ
card-in-hand = තැබීමට ඇති එළදෙනුන්: { $cows }
card-taken = ඇල්ලූ එළදෙනුන්: { $cows } / { $kills }
standing-to-win = වටය දිනන්න තව { $seeds }යි
standing-round-won = වටයේ ජය සහතිකයි
standing-game-won = තරගයේ ජය සහතිකයි
standing-fills = { $holes ->
        [0] තවම වළකට මදි
        [1] එක වළකට ඇති
       *[other] වළවල් { $holes }කට ඇති
    }
standing-to-take = දිනන්න තව { $cows ->
        [1] එක එළදෙනයි
       *[other] එළදෙනුන් { $cows }යි
    }
standing-to-enclose = දිවියන් කොටු කළොත් ජය
standing-room = { $points ->
        [0] දිවියන්ට පුළුවන් පනින්න විතරයි
        [1] දිවියන්ට යන්න එක තැනයි
       *[other] දිවියන්ට යන්න තැන් { $points }යි
    }
moves-show = ඇදුම් පෙන්වන්න
moves-hide = ඇදුම් සඟවන්න
setting-forced-moves = එකම ඇදුම ඉබේ අදින්න
forced-note = වපුරන්න පුළුවන් එක වළක් විතරක් නම්, Pasu එය ඉබේම වපුරනවා.
forced-playing = { $side } ළඟ තියෙන්නේ එක ඇදුමයි.
finish-round = වටය අවසන් කරන්න
finish-round-why = ඔබ මොනවා තේරුවත් මේ වටය දිනන්නේ කවුද කියන එක වෙනස් වෙන්නේ නැහැ.
finish-round-note = ඉතිරිය Pasu ඔබ වෙනුවෙන් හොඳම ඇදුම්වලින් ඉක්මනින් අදිනවා.
finishing-round = වටය ඉක්මනින් අවසන් කරනවා…

## A game that is decided before its end

decided-sure = { $winner } දිනන බව ස්ථිරයි
decided-almost-sure = { $winner } දිනන බව බොහෝ දුරට ස්ථිරයි
decided-certain = කවුරු මොනවා ඇද්දත්, අවසානයේ වැඩි ඇට ගන්නේ { $winner }.
decided-hopeless = තවදුරටත් { $side } දිනීමට ඇති ඉඩ ඉතා අඩුයි.
decided-may-slip = මේ මට්ටමේදී ප්‍රතිවාදියාට තවමත් වරදින්න පුළුවන්.
decided-seeking = අවසන් හොඳ අවස්ථාව සොයමින්…
decided-last-chance = අවසන් හොඳ අවස්ථාව: ඇදුම { $number }.
decided-play-on = දිගටම යමු
decided-go-back = ඇදුම { $number } වෙත යන්න
decided-reconsider = නවත්වන්න හෝ ආපසු…
decided-finish = අවසානය දක්වා යමු
value-keeps-den = ගුහාව රැකෙනවා
value-den-stands = ගුහාව තවම තියෙනවා
