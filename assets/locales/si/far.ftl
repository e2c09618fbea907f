

far-says-invites = { $name } ඔබට තරගයකට ආරාධනා කරනවා.
far-says-played = { $name } ඇද්දේ: { $moves }
far-says-turn = ඊළඟට: { $name }
far-says-won = { $name } දිනුවා.
far-says-drawn = තරගය සමයි.
far-says-resigns = { $name } පරාජය පිළිගත්තා.
far-says-draw = { $name } සම කිරීමට යෝජනා කරනවා.
far-says-draw-agreed = සම කිරීමට එකඟ වුණා.
far-says-take-back = { $number } වන ඇදුමට පෙර තැනට යාමට { $name } ඉල්ලනවා.
far-says-taken-back = තරගය { $number } වන ඇදුමට පෙර තැනට ගියා.
far-says-declines = { $name } ඔබේ යෝජනාවට එකඟ නැහැ.
far-says-paste = මෙය සම්පූර්ණයෙන් Pasu හි අලවන්න.
far-says-paste-or-reply = මෙය සම්පූර්ණයෙන් Pasu හි අලවන්න, නැතිනම් ඔබේ ඇදුම එවන්න.

far-damaged = මෙම පණිවිඩය අසම්පූර්ණයි, නැතිනම් වැරදියට ලියා ඇත. කේතයේ අවසානය දක්වා නැවත පිටපත් කරන්න
far-newer = මෙම පණිවිඩය අලුත් Pasu එකකින්. ඔබ ඔබේ Pasu යාවත්කාලීන කළ යුතුයි; ඉන්පසු නැවත අලවන්න
far-newer-rule = මෙම තරගයේ අලුත් Pasu එකක ගෙදර නීතියක් ඇති නිසා ඔබ ඔබේ Pasu යාවත්කාලීන කළ යුතුයි: { $cause }
far-moves-missing = මෙම පණිවිඩයේ ඇත්තේ දිගු තරගයක අවසන් ඇදුම් පමණයි; පෙර ඒවා මෙහි නැත. තරගය සුරැක ගොනුව එවන්නැයි කියන්න
far-other-game = මෙය ඔබ ළඟ නැති තරගයකට අයත්ය. තරගය සුරැක ගොනුව එවන්නැයි එවූ අයට කියන්න
far-refused-fork = ඔබ දෙදෙනාගේ තරග වෙනස්: ඉදිරියට ගෙන යන එක මුලින් තෝරන්න
far-refused-confirm = ඔබ ඇද්ද දේ ගැන ප්‍රශ්නයට මුලින්ම පිළිතුරු දෙන්න
far-refused-over = මෙම තරගය අවසන්. නැවත සෙල්ලම් කිරීමට අලුත් තරගයක් අරඹන්න
far-refused-turn = ඊළඟට අදින්නේ { $name }. පිළිතුර එනකම් ඉන්න
far-reply-empty = මෙම පිළිතුරේ ඇදුමක් නැහැ. අදහස් කළ ඇදුම කුමක්දැයි අහන්න
far-reply-early = මෙම පිළිතුර { $number } වන ඇදුමටයි; ඊළඟ ඇදුම { $next }. “{ far-copy }” ඔබා නැවත යවන්න
far-reply-differs = { $number } වන ඇදුම දැනටමත් ඇද ඇත: { $played }. “{ far-copy }” ඔබා නැවත යවන්න
far-reply-your-turn = දැන් ඔබේ වාරය නිසා { $text } යනු { $name } ඇද්ද ඇදුමක් වෙන්න බැහැ. ඔබේ ඇදුම පුවරුවේ අදින්න
far-reply-too-long = මෙම පිළිතුරේ { $text } ද තියෙනවා; නමුත් { $turn } ට පසු ඔබේ වාරය. { $turn } පමණක් ඇතුළු කරන්න
far-reply-illegal = { $text } යන පිළිතුර අදින්න බැහැ: { $cause }. අදහස් කළ ඇදුම කුමක්දැයි අහන්න
far-refused-earlier = ඒ කලින් පිහිටීමක්. තරගය දැන් තියෙන්නේ මෙහෙමයි
far-unreadable = ඒ පණිවිඩය භාවිත කරන්න බැහැ

far-language = අනෙක් අයගේ භාෂාව
far-hints-wish = දෙදෙනාම එකඟ නම් ඉඟිවලට ඉඩ දෙන්න
far-how = හැම වාරයක්ම චැට් හෝ ඊමේල් මඟින් යවන්න. අනෙක් අයට Pasu හෝ දුරකථනයක් තිබුණාම ඇති.
far-your-side = ඔබේ පිල: { $side }.
far-your-side-named = ඔබේ පිල: { $side }. ඔබේ නම: { $name }.
far-hints-asked = ඔබත් එකඟ නම්, තරගය අතරතුර ඉඟි සහ “හොඳම ඇදුම්” සඳහා ඉඩ දෙන්න { $name } කැමතියි.
far-hints-agree = දෙදෙනාටම ඉඩ දෙන්න
far-hints-off = තරගය ඉවර වෙනකම් ඉඟි සහ “හොඳම ඇදුම්” නැහැ.
far-accept = තරගයට එක් වන්න
far-i-am = මම { $name }

far-to-send = මේ වාරය යවන්න
far-to-answer = ඔබේ පිළිතුර ඕනෑ
far-waiting = { $name } එවනකම් ඉන්නවා
far-earlier = කලින් පිහිටීමක්
game-over = තරගය ඉවරයි
far-forked = දෙදෙනාගේ තරග වෙනස්
far-copy = පණිවිඩය පිටපත් කරන්න
far-copied = පණිවිඩය පිටපත් කළා. එය චැට් එකේ හෝ ඊමේල් එකේ අලවන්න.
far-paste = පිළිතුර අලවන්න
far-type = නැත්නම් ලියන්න
far-type-name = අනෙක් අයගේ ඇදුම
far-more = තව
far-show-turn = අවසන් වාරය නැවත පෙන්වන්න
far-agree = එකඟ වන්න
far-decline = එපා කියන්න
far-offer-draw = සම කිරීමට යෝජනා කරන්න
far-ask-take-back = මගේ වාරය ආපසු ගන්න ඉල්ලන්න
far-withdraw = මගේ යෝජනාව ඉවත් කරගන්න
far-offered-draw = ඔබ සම කිරීමට යෝජනා කළා.
far-asked-take-back = ඔබ { $number } වන ඇදුමට පෙර තැනට යන්න ඉල්ලුවා.
far-declined = ඔබ එපා කිව්වා.
far-end-text = එයින් තරගය අවසන් වෙනවා. එය ආපසු ගන්න බැහැ.
far-end = තරගය අවසන් කරන්න

far-heard-yes = { $name } හා කිව්වා
far-heard-no = { $name } එපා කිව්වා
far-heard-take-back = { $name } හට වාරය ආපසු ගන්න දෙන්න
far-heard-draw = අපි සම කිරීමට එකඟ වුණා
far-heard-resigns = { $name } පරාජය පිළිගත්තා

far-own = ඒ ඔබේම පණිවිඩයක්. අනෙක් ක්‍රීඩකයාගේ පිළිතුර පිටපත් කර අලවන්න.
far-duplicate = ඒ පණිවිඩය දැනටමත් ලැබුණා. කිසිවක් වෙනස් වුණේ නැහැ.
far-old = ඒ පරණ පණිවිඩයක්. කිසිවක් වෙනස් වුණේ නැහැ.
far-no-news = ඒ පණිවිඩයේ අලුත් ඇදුමක් නැහැ.
far-withdrawn = යෝජනාව ඉවත් කරගෙන තිබෙනවා.
far-which-game = මෙය ඔබ බලා සිටින ඇදුමක් විය හැකියි. මෙය අයිති කුමන තරගයටද?
far-play-here = මේ තරගයේ අදින්න
far-new-moves = { $count ->
        [1] ඇදුමක් ලැබුණා.
       *[other] ඇදුම් { $count }ක් ලැබුණා.
    }

far-compare = සසඳන්න
far-fork-rules = { $name } එවූ පණිවිඩයේ නීති වෙනස්.
far-fork-move = { $name } එවූ පණිවිඩයේ { $number } වන ඇදුම වෙනස්.
far-fork-earlier = { $name } එවූ පණිවිඩය වෙනත් ඇදුම්වලින් පසුව එන එකක්.
far-fork-draw = { $name } එවූ පණිවිඩයේ ඔබ යෝජනා නොකළ සම කිරීමක් තියෙනවා.
far-fork-take-back = { $name } එවූ පණිවිඩය ඔබේ කැමැත්ත නැතිව ඇදුම් ආපසු ගන්නවා.
far-fork-advice = ඉදිරියට ගෙන යන්නේ කුමක්දැයි දෙදෙනා කතා කර තීරණය කරන්න. ඉන්පසු එය මෙහි තෝරන්න. අනෙකත් තබාගන්නවා.
far-fork-mine = ඔබ ළඟ තියෙන තරගය
far-fork-theirs = { $name } එවූ තරගය
far-fork-keep = මගේ එක ඉදිරියට ගෙන යන්න
far-fork-take = එවූ එක ඉදිරියට ගෙන යන්න
far-fork-open = වෙනම තරගයක් ලෙස විවෘත කරන්න
far-confirm = ඔබ { $moves } ඇද්දාද? { $name } එවූ පණිවිඩයේ එහෙම තියෙනවා.
far-confirm-yes = ඔව්, ඇද්දා
far-confirm-no = නැහැ, ඇද්දේ නැහැ
