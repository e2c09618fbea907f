### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/study.ftl, and the glossary is in docs/reference/translating.md.

analysis = சிறந்தவை
analysis-live = காட்டு
analysis-off = ஒவ்வொரு நகர்வும் எவ்வளவு நல்லது என்று காண “காட்டு” என்பதை இயக்குங்கள்.
analysis-running = யோசிக்கிறது…
analysis-longer = மேலும் யோசி
analysis-stop = நிறுத்து
analysis-so-far = இதுவரை { $step } சிறந்ததாகத் தெரிகிறது. இன்னும் யோசிக்கிறது…
analysis-failed = கணினி யோசிக்கும்போது ஏதோ பிழை நேர்ந்தது. மீண்டும் முயலுங்கள்.
analysis-best = { $step } சிறந்தது: இது { $reason }.
analysis-shortlist = தொடர் தாண்டல்கள் மிக அதிகம்; { $moves } நகர்வுகள் மட்டுமே பார்க்கப்பட்டன.
analysis-book = “நூல்” என்பது கணினி ஆராய்ந்த நல்ல தொடக்க நகர்வுகளைக் குறிக்கிறது.
value-seeds = { $seeds ->
        [one] 1 காய்
       *[other] { $seeds } காய்கள்
    }
value-lead = { $lead } ({ $seeds }–{ $other })
value-chance = வெற்றி வாய்ப்பு { $percent }%
value-book = { $value }, நூல்
value-holds-den = குகை உறுதி
value-faces-den = குகையைத் தடுக்காது
value-win = { $moves } நகர்வில் வெற்றி
value-loss = { $moves } நகர்வில் தோல்வி
value-exact = { $value }, உறுதி
value-estimate = { $value }, கணிப்பு
value-forced-win = { $value }, வெற்றி
value-forced-loss = { $value }, தோல்வி
value-forced-draw = { $value }, சமநிலை

review = மீளாய்வு
review-start = மீளாய்வு செய்
review-again = இந்த வழியின் மீளாய்வு
review-outdated = இந்த மீளாய்வை Pasu-வின் பழைய பதிப்பு செய்தது.
review-redo = மீண்டும் மீளாய்வு செய்
verdict-no-fault-found = { $played } நகர்வில் தவறு எதுவும் தெரியவில்லை
verdict-unsure = { $reason } (கணினிக்கு இது உறுதியாகத் தெரியவில்லை)
review-note = கணினி ஒவ்வொரு நகர்வையும் பார்த்து, ஆட்டம் எங்கே திரும்பியது என்று காட்டும்.
review-progress = பார்த்த நகர்வுகள்: { $done } / { $total }
review-click = ஒரு நகர்வுக்குச் செல்ல வரைபடத்தைச் சொடுக்குங்கள்.
review-turned = { $side }: கடைசி வாய்ப்பு நகர்வு { $number }. { $reason }
review-den = நகர்வு { $number } முதல் சிறுத்தைகளுக்குப் பாதுகாப்பான குகை உறுதி.
review-graph = ஒவ்வொரு நகர்வுக்குப் பின்னும் யார் முன்னிலை
review-graph-chances = ஒவ்வொரு நகர்வுக்குப் பின்னும் இரு தரப்பின் வெற்றி வாய்ப்பு
graph-chance = { $side }: { $percent }%
graph-den = { $side }: குகை
graph-sure = { $side }: வெல்ல முடியும்
review-stopped = { $done } / { $total } நகர்வுகளில் நின்றது
review-better = சிறந்த நகர்வைக் காட்டு
review-correction = தவறுக்கு முன்: ஆடியது “?”; நீல வளையம் சிறந்தது.
no-mistakes = தவறில்லை
previous-mistake = முந்தைய தவறு
next-mistake = அடுத்த தவறு
try-again = மீண்டும் முயற்சி
summary = சுருக்கம்
summary-best = நல்லவை
summary-slips = சிறு தவறு
summary-mistakes = தவறு
summary-blunders = பெருந்தவறு

comment = குறிப்பு
comment-hint = இந்த நிலை பற்றிய குறிப்பு
mark-good = நல்ல நகர்வு
mark-mistake = தவறு
mark-blunder = பெருந்தவறு
line-menu = இந்த நகர்வுக்கு மேலும்…
make-main-line = இதை உண்மை ஆட்டமாக்கு
delete-from-here = இந்த நகர்விலிருந்து நீக்கு

sample-game = விளக்கத்துடன் ஓர் ஆட்டம்
