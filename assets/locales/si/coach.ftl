fault-gives-capture = { $played } නිසා { $side } { $hole } හි { $seeds ->
        [1] ඇටය
       *[other] ඇට { $seeds }
    } ගන්නවා
fault-gives-cow = { $played } නිසා { $side } { $cows ->
        [1] { $hole } හි එළදෙනක්
       *[other] එළදෙනුන් { $cows }ක්
    } ගන්නවා
fault-gives-claim = { $played } නිසා { $side } { $hole } කාසි වළට හිමිකම් කියනවා
fault-gives-seeds = { $played } නිසා { $side } ඇට { $seeds }ක් වැඩිපුර ගන්නවා
fault-misses-capture = { $played } නිසා { $hole } හි { $seeds ->
        [1] ඇටය
       *[other] ඇට { $seeds }
    } ගැනීමේ අවස්ථාව මඟහැරෙනවා
fault-misses-cow = { $played } නිසා { $cows ->
        [1] { $hole } හි එළදෙනක්
       *[other] එළදෙනුන් { $cows }ක්
    } ගැනීමේ අවස්ථාව මඟහැරෙනවා
fault-misses-claim = { $played } නිසා { $hole } කාසි වළට හිමිකම් කීමේ අවස්ථාව මඟහැරෙනවා
fault-misses-seeds = { $played } නිසා තව ඇට { $seeds }ක් ගැනීමේ අවස්ථාව මඟහැරෙනවා
fault-unnamed = { $played } ඇද්ද තැනින් තරගය පෙරළුණා
fault-game = { $played } නිසා තරගය පරදිනවා
fault-enclosed = { $played } නිසා එළදෙනුන්ට දිවියන් කොටු කරන්න පුළුවන්
fault-missed-win = { $played } නිසා ජයක් මඟහැරුණා
fault-cow = { $played } නිසා { $point } හි එළදෙන අහිමි වෙනවා
fault-cow-placed = { $played } නිසා එළදෙනක් උඩින් පනින්න පුළුවන් තැනකට යනවා
fault-cow-soon = { $played } නිසා ළඟදීම එළදෙනක් අහිමි වෙනවා
fault-missed-cow = { $played } නිසා { $point } හි එළදෙන බේරී යනවා
fault-missed-cow-soon = { $played } නිසා එළදෙනක් අල්ලා ගැනීමේ අවස්ථාවක් මඟහැරෙනවා
fault-door-open = { $cows ->
        [0] { $played } නිසා { $door } විවෘතව තියෙනවා
        [1] { $played } නිසා, තැබීමට එක එළදෙනක් සිටියදී { $door } විවෘතව තියෙනවා
       *[other] { $played } නිසා, තැබීමට එළදෙනුන් { $cows }ක් සිටියදී { $door } විවෘතව තියෙනවා
    }
fault-triangle-open = { $played } නිසා { $triangle } දිවියන්ට විවෘතව තියෙනවා
fault-allows-den = { $played } නිසා දිවියන්ට { $triangle } ගුහාවක් කර ගන්න පුළුවන්
fault-parted = { $played } නිසා එළදෙනුන්ට දිවියන් දෙදෙනා වෙන් කරන්න පුළුවන්
fault-too-soon = { $played }: තැබීමට තවත් එළදෙනුන් { $cows }ක් සිටියදී { $triangle } තුළට යාම ඉක්මන් වැඩියි
fault-door-shut = { $played } නිසා එළදෙනුන්ට { $door } වහන්න පුළුවන්
fault-missed-den = { $played } නිසා { $triangle } තුළ ගුහාවක් මඟහැරෙනවා
fault-leaves-den = { $played } නිසා { $triangle } තුළ ගුහාව අහිමි වෙනවා
fault-room = { $played } දිවියන්ට යන්න තැන් { $points }ක් දෙනවා
fault-cramped = { $points ->
        [0] { $played } නිසා එළදෙනුන්ට දිවියන්ගේ ඉඩ නැති කරන්න පුළුවන්
        [1] { $played } නිසා එළදෙනුන්ට දිවියන් යන තැන් එකකට අඩු කරන්න පුළුවන්
       *[other] { $played } නිසා එළදෙනුන්ට දිවියන් යන තැන් { $points }කට අඩු කරන්න පුළුවන්
    }

story-sows = { $side } { $hole } වපුරනවා.
story-sows-idly = { $side } { $hole } වපුරනවා; කිසිවක් ලැබෙන්නේ නැහැ.
story-cows = { $cows ->
        [1] { $hole } හි එළදෙනක්! { $side } ඇට { $seeds }ක් ගන්නවා.
       *[other] එළදෙනුන් { $cows }ක්! { $side } ඇට { $seeds }ක් ගන්නවා.
    }
story-share = වටය ඉවරයි; { $side } තව { $seeds }ක් ගන්නවා.
story-leaves-calf = දැන් { $hole } හි ඇට { $seeds }යි: එළදෙනකට එකක් මදි.
story-leaves-heap = දැන් { $hole } හි ඇට { $seeds }ක ගොඩක් තියෙනවා.
story-score = අවසානයේ { $side } ළඟ { $seeds }යි, { $other } ළඟ { $others }යි.
story-score-claims = හිමිකම් කී කාසි වළවල් සමඟ, අවසානයේ { $side } ළඟ { $seeds }යි, { $other } ළඟ { $others }යි.
story-cow-goes = එළදෙනක් { $point } වෙත යනවා.
story-leopard-goes = දිවියෙක් { $point } වෙත යනවා.
story-jumps = දිවියෙක් { $point } හි එළදෙන උඩින් පනිනවා.
story-exposed = { $point } හි එළදෙන ළඟ දිවියෙක් ඉන්නවා; පිටුපස { $free } හිස්.
story-saves = { $point } හි අනතුරේ සිටි එළදෙන බේරෙනවා.
story-threatens = { $cows ->
        [1] දැන් { $points } හි එළදෙන අනතුරේ.
       *[other] දැන් එළදෙනුන් { $cows }ක් එකවර අනතුරේ: { $points }.
    }
story-goes-on = තරගය දිගටම යනවා.
story-cows-taken = { $cows ->
        [0] කිසිම එළදෙනක් අහුවෙන්නේ නැහැ.
        [1] එක එළදෙනක් අහුවෙනවා.
       *[other] එළදෙනුන් { $cows }ක් අහුවෙනවා.
    }
story-together = එක දිවියෙකුට තවමත් අනෙකා ළඟට යන්න පුළුවන්.
story-apart = දිවියන් දෙදෙනා වෙන් වෙලා.
story-den = දිවියන්ට { $triangle } තුළ ආරක්ෂිත ගුහාවක් සහතිකයි.
story-no-den = දිවියන්ට තවම ආරක්ෂිත ගුහාවක් නැහැ.
story-open = දිවියන් දෙදෙනාටම { $triangle } තුළට යන්න පුළුවන්.
story-shut = එළදෙන්නු { $triangle } වහලා හෝ පුරවලා.
story-room = { $points ->
        [1] දිවියන්ට යන්න එක තැනයි තියෙන්නේ.
       *[other] දිවියන්ට යන්න තැන් { $points }ක් තියෙනවා.
    }

recap = ඉගෙන ගන්න දේ
recap-start = ඉගෙන ගන්න දේ
recap-searching = වැදගත් ඇදුම් සොයනවා…
recap-show = පෙන්වන්න
recap-retry = නැවත බලන්න
recap-replay = නැවත නරඹන්න
recap-done = තරගයට යන්න
recap-end = මේ තරගයට එච්චරයි.
recap-none = ලෙහෙසියෙන් පෙනෙන වරදක් Pasu දැක්කේ නැහැ.
recap-idea = වැඩියෙන්ම උදව් වෙන්නේ මේ පාඩමයි:
moment-place = { $index }/{ $count } · { $player } · ඇදුම { $number }
moment-turned = පරාජයට ප්‍රධාන හේතුව මේ ඇදුමයි. දිනීමේ අවස්ථාව { $before }% සිට { $after }% දක්වා අඩු වුණා.
moment-turned-unseen = ඇයි කියා දකින්න අමාරුයි, ඒත් පරාජයට ප්‍රධාන හේතුව මේ ඇදුමයි. දිනීමේ අවස්ථාව { $before }% සිට { $after }% දක්වා අඩු වුණා.
moment-ask = ඔබේ වාරය: { $played } වලට වඩා හොඳ ඇදුමක් සොයන්න.
moment-better = අදින්න තිබුණේ { $better }.
moment-well-done = { $played } හරිම හොඳ ඇදුමක්!
moment-avoided = වෙනත් ඇදුමක් මීට වඩා නරකයි: { $fault }.
retry-same = ඒ තරගයේදී ඇද්ද ඇදුමමයි. වෙන එකක් බලන්න.
retry-best = ඔව්! ඒ තමයි හොඳම ඇදුම.
retry-as-good = ඔව්! එයත් හොඳම ඇදුම තරම්ම හොඳයි.
retry-better = එය තරගයේ ඇදුමට වඩා හොඳයි. ඊටත් වඩා හොඳ ඇදුමක් තියෙනවා.
retry-no-better = එය තරගයේ ඇදුමට වඩා හොඳ නැහැ; හේතුව දකින්න අමාරුයි.
recap-review = දකින්න අමාරු ඒවා ඇතුළු හැම ඇදුමක්ම විමසුම විනිශ්චය කරනවා.
review-seen = { $fault }; හොඳම ඇදුම { $best }
review-unseen = පරිස්සමින් ක්‍රීඩා කරන කෙනෙකුටත් මෙය මඟහැරෙන්න පුළුවන්.

coach = ගුරු
coach-note = බලා ගත යුතු දේ පෙන්වනවා; වරදකට පස්සේ ඇදුම ආපසු ගන්න දෙනවා.
coach-first-games = මුල් තරගවලදී ගුරු උදව් කරනවා. උදව් නැතිව සෙල්ලම් කරන්න එහි ලකුණ ඉවත් කරන්න.
coach-open = { $triangle } දිවියන් දෙදෙනාටම විවෘතයි. එහි දොරටුව { $door }.
coach-take-back = ආපසු ගන්න
coach-keep = දිගටම යන්න
coach-waiting = මුලින්ම “{ coach-take-back }” හෝ “{ coach-keep }” තෝරන්න.
coach-helped = ගුරු උදව් ඇතිව
