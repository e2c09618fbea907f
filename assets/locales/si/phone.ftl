turn-yours = { $name }, දැන් ඔබේ වාරය
turn-yours-unnamed = දැන් ඔබේ වාරය
turn-you-play = ඔබේ පිල: { $side }
turn-move = ඇදුම { $number }
standing-in-hand = තැබීමට ඇති එළදෙනුන්: { $cows }
standing-steps = ඉතිරි පියවර: { $steps }

answer-hole = ඔබ වපුරන වළ පිළිතුර ලෙස එවන්න:
    { $holes }
answer-point = හිස් තිතක නම එවන්න. උදාහරණය: { $example }
answer-step = ඉත්තා සිටින තිත සහ යන තිත එවන්න. උදාහරණය: { $example }

tap-hole = ඔබේ පේළියේ වළක් ඔබන්න.
tap-point = හිස් තිතක් ඔබන්න.
tap-piece = ඔබේ ඉත්තෙකු ඔබන්න.
tap-target = දැන් එය යන තැන ඔබන්න.
tap-further = නැවත පනින්න, නැත්නම් මෙතැන නවතින්න.
turn-again = නැවතත් ඔබේ වාරය.
turn-goes-on = මෙය යවා අලුත් පිටුවක් ලැබුණු පසු නැවතත් ඔබේ වාරය.
play-send = මෙය අදින්න නම්, මේ පේළිය යවන්න:
play-copy = පිටපත් කරන්න
play-copied = පිටපත් කළා. දැන් චැට් එකේ අලවන්න.
play-not-copied = පේළිය ඔබාගෙන සිට පිටපත් කරන්න, නැත්නම් ටයිප් කරන්න.
play-skip = මඟ හරින්න
play-stop = මෙතැන නවතින්න
play-retry = නැවත බලන්න
play-back = වෙනත් ඇදුමක්
play-watch = නැවත නරඹන්න
play-plain = පහතින් ඇදුමක් තෝරා එයින් සිදු වන දේ බලන්න.
puzzle-not-judged = එයත් හොඳ ඇදුමක් විය හැක, නමුත් මේ ප්‍රහේලිකාව සොයන්නේ එය නොවේ. වෙනත් එකක් බලන්න.

to-phone = දුරකථනයකට
to-phone-copy = පින්තූරය පිටපත් කරන්න
to-phone-picture = පින්තූරය සුරකින්න…
to-phone-page = සෙල්ලම් කරන්න පුළුවන් පිටුවක් සුරකින්න…
to-phone-copied = පින්තූරය පිටපත් කළා. එය චැට් එකේ අලවන්න.
puzzle-page = යවන්න ප්‍රහේලිකාවක්
puzzle-page-note = ඕනෑම දුරකථනයක බ්‍රවුසරයෙන් විසඳිය හැකි එක් ගොනුවකි.
reader-language = කියවන්නාගේ භාෂාව
puzzle-page-save = පිටුව සුරකින්න…
puzzle-page-making = පිටුව හදනවා…
