
far-name = { $name }

far-says-invites = { $name } ඔබට තරගයකට ආරාධනා කරයි.
far-says-played = { $name } ඇද්දේ: { $moves }
far-says-turn = ඊළඟට: { $name }
far-says-won = { $name } දිනුවා.
far-says-drawn = තරගය සමයි.
far-says-resigns = { $name } පරාජය පිළිගනී.
far-says-draw = { $name } සම කිරීමට යෝජනා කරයි.
far-says-draw-agreed = සම කිරීමට එකඟ විය.
far-says-take-back = { $number } වන ඇදුමට පෙර තැනට යාමට { $name } ඉල්ලයි.
far-says-taken-back = තරගය { $number } වන ඇදුමට පෙර තැනට ගියා.
far-says-declines = { $name } ඔබේ යෝජනාවට එකඟ නැත.
far-says-paste = මෙය සම්පූර්ණයෙන් Pasu හි අලවන්න.
far-says-paste-or-reply = මෙය සම්පූර්ණයෙන් Pasu හි අලවන්න, නැතිනම් ඔබේ ඇදුම එවන්න.

far-damaged = මෙම පණිවිඩය අසම්පූර්ණයි, නැතිනම් වැරදියට ලියා ඇත. කේතයේ අවසානය දක්වා නැවත පිටපත් කරන්න
far-newer = මෙම පණිවිඩය අලුත් Pasu එකකින්. ඔබ ඔබේ Pasu යාවත්කාලීන කළ යුතුයි; එවූ අය කිසිවක් කළ යුතු නැත
far-newer-rule = මෙම තරගයේ අලුත් Pasu එකක ගෙදර නීතියක් ඇති නිසා ඔබ ඔබේ Pasu යාවත්කාලීන කළ යුතුයි: { $cause }
far-moves-missing = මෙම පණිවිඩයේ ඇත්තේ දිගු තරගයක අවසන් ඇදුම් පමණයි; පෙර ඒවා මෙහි නැත. තරගය සුරැක ගොනුව එවන්නැයි කියන්න
far-other-game = මෙය ඔබ ළඟ නැති තරගයකට අයත්ය
far-refused-fork = ඔබ දෙදෙනාගේ තරග වෙනස්ය: ඉදිරියට ගෙන යන එක මුලින් තෝරන්න
far-refused-over = මෙම තරගය අවසන්
far-refused-turn = ඊළඟට අදින්නේ { $name }
far-reply-empty = මෙම පිළිතුරේ ඇදුමක් නැත
far-reply-early = මෙම පිළිතුර { $number } වන ඇදුමටයි; ඊළඟ ඇදුම { $next }
far-reply-differs = { $number } වන ඇදුම දැනටමත් ඇද ඇත: { $played }
far-reply-out-of-turn = එවිට ඔබේ වාරය නිසා { $name } හට { $text } අදින්න බැහැ
far-reply-illegal = { $text } යන පිළිතුර අදින්න බැහැ: { $cause }
