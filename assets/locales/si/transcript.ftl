menu-export-text = තරගය පෙළක් ලෙස…

transcript-mixed = “{ $text }” හි ඇදුම් අතර වචන ඇති නිසා ඇද්දේ මොනවාදැයි පැහැදිලි නැත; සටහන් සඟල වරහන් තුළ ලියන්න
transcript-gap = “{ $text }” සිට ඇති ඇදුම් කලින් ඒවායේ ඉතිරියදැයි පැහැදිලි නැත; ඒවාට අංක යොදන්න, නැතහොත් ඉවත් කරන්න
transcript-two-games = මෙහි තරග දෙකක් ඇත; Pasu කියවන්නේ වරකට එකකි
transcript-two-positions = මෙහි පිහිටීම් දෙකක් ඇත; Pasu කියවන්නේ වරකට එකකි
transcript-unclosed = “{ $text }” හි වරහන වසා නැත; පෙළ අතරමඟ කැපී තිබිය හැක
transcript-unopened = “{ $text }” වසන්නේ විවෘත නොකළ වරහනකි
transcript-no-move = “{ $text }” අංකයට පසු ඇදුමක් නැත
transcript-out-of-order = අංක { $last } ට පසු අංක { $number } ඇත; ඇදුම් අඩුයි, නැතහොත් පිළිවෙළ වැරදියි
transcript-late-start = ඇදුම් ඇරඹෙන්නේ අංක { $number } සිටය; ඊට කලින් ඒවා නැත
transcript-no-fork = විකල්ප මඟක් අංක { $number } සිට ඇරඹෙයි, නමුත් ඊට කලින් එම අංකය ඇති ඇදුමක් නැත
transcript-out-of-turn = “{ $text }” ඇද ඇත්තේ වාරය නොවන විටය (වාරය: { $side })
transcript-other-position = ඇදුම්වලින් ලැබෙන්නේ ඒවාට පසු දී ඇති පිහිටීම නොව { $position } ය
transcript-not-rules = “{ $text }” ගෙදර නීති ලැයිස්තුවක් නොවේ; එය ලියන්නේ capture=beyond seeds=5 ලෙසය
transcript-not-understood = “{ $text }” තේරුම් ගත නොහැක
transcript-unknown-tag = “{ $text }” තරගය වෙනස් කළ හැකි නමුත් එය ඇත්තේ Pasu නොදන්නා ටැගයකය
transcript-newer = පෙළ { $version } අනුවාදයේය; ඊට අලුත් Pasu එකක් අවශ්‍යයි

paste-title = ඇලවූ දෙයින් කුමක් කරන්නද?
paste-doubt-several = මේ ඇදුම් එක් ආකාරයකට වඩා තේරුම් ගත හැක.
paste-doubt-differs = මේ ඇදුම් දැනට ඇද ඇති ඒවාට වෙනස්ය.
paste-doubt-numbers = මේ ඇදුම් ඇරඹෙන්නේ අංක { $number } සිටය, නමුත් මෙහි ඊළඟ ඇදුම අංක { $next } ය.
paste-doubt-slip = මේ ඇදුම් පුවරුවේ පිහිටීමේ සිට ඇදිය හැක. නමුත් මෙය වැරැද්දක් ඇති වෙනත් තරගයක් විය හැක ({ $cause }).
paste-doubt-slip-onward = මේ ඇදුම් මුල සිට තරගයක් වෙයි. නමුත් ඒවා පුවරුවේ පිහිටීමට අදහස් කළ, වැරැද්දක් ඇති ඇදුම් විය හැක ({ $cause }).
paste-open-text = මේ තරගය වෙනුවට වෙනම තරගයක්:
paste-open = වෙනත් තරගයක් ලෙස අරින්න
paste-go-on-text = මේ තරගය ඇදුම { $number } සිට ඉදිරියට යයි:
paste-go-on = මේ ඇදුම් අදින්න
paste-variation-text = මේ තරගයට ඇදුම { $number } සිට වෙනත් මඟක් එක් වෙයි:
paste-variation = මඟ මේ තරගයට එක් කරන්න
