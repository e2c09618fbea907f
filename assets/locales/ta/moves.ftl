### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/moves.ftl, and the glossary is in docs/reference/translating.md.

judgement-better = { $best } மேலான நகர்வு
judgement-sound = இந்த நகர்வால் இழப்பு எதுவும் இல்லை

to-main-line = உண்மை ஆட்டத்துக்குச் செல்
moves-gave = தந்தது { $seeds }
moves-aside = இவை ஆட்டத்தில் ஆடாத நகர்வுகள்.
moves-to-game = ஆட்டத்துக்குத் திரும்பு
fold = மாற்று வழியைச் சுருக்கு: { $step }
unfold = மாற்று வழியை விரி: { $step }
toggle-fold = இந்த வழியைச் சுருக்கு அல்லது விரி
toggle-all-folds = எல்லாம் சுருக்கு அல்லது விரி
variation-level = மாற்று வழியில், ஆழம் { $level }
promote = இந்த வழியை மேலே உயர்த்து
write-comment = குறிப்பு எழுது
mark-brilliant = அருமையான நகர்வு
mark-interesting = சுவாரசியமான நகர்வு
mark-dubious = சிறு தவறு

play-line = ஆடிப் பார்: { $moves }
line-preview = { $moves } க்குப் பின். ஆடிப் பார்க்கச் சொடுக்குங்கள்.
review-write = மீளாய்வை ஆட்டத்தில் எழுது
summary-accuracy = மதிப்பெண்

draw = அம்பு, வட்டம் வரைதல்
draw-done = வரைவதை நிறுத்து
draw-hint = அம்புக்கு இழுங்கள், வட்டத்துக்குச் சொடுக்குங்கள்.
clear-drawings = அம்புகளையும் வட்டங்களையும் அழி
pen-green = பச்சை
pen-red = சிவப்பு
pen-blue = நீலம்
pen-yellow = மஞ்சள்
spot-circle = வட்டம் ({ $colour })
spot-arrow = { $to } நோக்கி அம்பு ({ $colour })
help-key-draw = வரையும்போது அம்பின் இரு முனைகளையும் தேர்ந்தெடு; வட்டத்துக்கு ஒரே இடத்தை இருமுறை
help-key-pen-red = ஆய்வில் சுட்டியின் வலது பொத்தான் வரையும். சிவப்புக்கு அழுத்திப் பிடி
help-key-pen-blue = நீலத்துக்கு அழுத்திப் பிடி; Shift உடன் மஞ்சள்
