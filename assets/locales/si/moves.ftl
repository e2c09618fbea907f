### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/moves.ftl, and the glossary is in docs/reference/translating.md.

judgement-better = { $best } වඩා හොඳ ඇදුමයි
judgement-sound = මෙම ඇදුමෙන් කිසිවක් අහිමි වුණේ නැහැ

to-main-line = සැබෑ තරගයට යන්න
moves-gave = දුන්නා { $seeds }
moves-aside = මේවා තරගයේ නොකළ පියවරයි.
moves-to-game = සැබෑ තරගයට ආපසු
fold = { $step } වෙනත් මඟ හකුළන්න
unfold = { $step } වෙනත් මඟ දිග හරින්න
toggle-fold = මේ මඟ හකුළන්න හෝ දිග හරින්න
toggle-all-folds = සියල්ල හකුළන්න හෝ දිග හරින්න
variation-level = වෙනත් මඟක, ගැඹුර { $level }
promote = මේ මඟ ඉහළට ගන්න
write-comment = සටහනක් ලියන්න
mark-brilliant = විශිෂ්ට ඇදුමක්
mark-interesting = සිත් ගන්නා ඇදුමක්
mark-dubious = පොඩි වරදක්

play-line = { $moves } ඇද බලන්න
line-preview = { $moves } ට පසු. ඇද බැලීමට ක්ලික් කරන්න.
review-write = විමසුම තරගයට ලියන්න
summary-accuracy = ඇදුම් ලකුණු

draw = ඊතල සහ කව අඳින්න
draw-done = ඇඳීම නවත්වන්න
draw-hint = ඊතලයකට අදින්න, කවයකට ක්ලික් කරන්න.
clear-drawings = ඊතල සහ කව මකන්න
pen-green = කොළ
pen-red = රතු
pen-blue = නිල්
pen-yellow = කහ
spot-circle = { $colour } කවය
spot-arrow = { $to } වෙත { $colour } ඊතලය
help-key-draw = අඳින විට ඊතලයක දෙකෙළවර තෝරන්න; කවයකට එකම තැන දෙවරක්
help-key-pen-red = අධ්‍යයනයේදී මූසිකයේ දකුණු බොත්තම අඳියි. රතු සඳහා ඔබාගෙන සිටින්න
help-key-pen-blue = නිල් සඳහා ඔබාගෙන සිටින්න; Shift සමඟ කහ
