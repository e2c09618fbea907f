### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/rules.ftl, and the glossary is in docs/reference/translating.md.

game-pallankuli = பல்லாங்குழி
game-deviyan = திவியன் கெளிய
side-south = தெற்கு
side-north = வடக்கு
side-leopards = சிறுத்தைகள்
side-cows = பசுக்கள்

unknown-game = “{ $name }” என்ற விளையாட்டு Pasu-வில் இல்லை: இருப்பவை pallankuli, deviyan
unknown-rule = { $game } விளையாட்டில் “{ $key }” என்ற வீட்டு விதி இல்லை: இருப்பவை { $known }
unknown-rule-value = “{ $key }” என்ற வீட்டு விதிக்கு “{ $value }” பொருந்தாது: பொருந்துபவை { $known }

not-a-hole = “{ $text }” ஒரு குழி அல்ல: குழிகள் S1 முதல் S7 வரையும் N1 முதல் N7 வரையும்
not-a-deviyan-move = “{ $text }” ஒரு நகர்வு அல்ல: வைக்க e5, நகர e5-e6, தாண்ட e5xe7 என எழுதுங்கள்
not-a-point = பலகையில் “{ $text }” என்ற புள்ளி இல்லை

illegal-game-over = ஆட்டம் முடிந்துவிட்டது
illegal-not-your-hole = { $hole } எதிர் வரிசையில் உள்ளது; இப்போது { $mover } ஆட வேண்டும்
illegal-blind-hole = { $hole } இந்தச் சுற்றில் மூடியுள்ளது
illegal-kasi = { $hole } காசிக் குழி; அதன் காய்களை எடுத்து விதைக்கக் கூடாது
illegal-empty-hole = { $hole } காலியாக உள்ளது
illegal-leopards-turn = இது சிறுத்தைகளின் முறை
illegal-cows-turn = இது பசுக்களின் முறை
illegal-leopard-in-hand = இரண்டு சிறுத்தைகளையும் வைத்த பிறகே நகர்த்தலாம்
illegal-cows-in-hand = 24 பசுக்களையும் வைத்த பிறகே நகர்த்தலாம்
illegal-leopards-placed = இரண்டு சிறுத்தைகளும் பலகையில் உள்ளன; ஒன்றை நகர்த்த வேண்டும்
illegal-cows-placed = எல்லாப் பசுக்களையும் வைத்தாயிற்று; ஒன்றை நகர்த்த வேண்டும்
illegal-no-piece = { $point } இல் காய் இல்லை
illegal-point-taken = { $point } காலியாக இல்லை
illegal-not-neighbours = { $to }, கோட்டின் வழியே { $from } க்கு அடுத்த புள்ளி அல்ல
illegal-jump-as-step = அது ஒரு தாண்டல்; { $from }x{ $to } என எழுத வேண்டும்
illegal-must-capture = தாண்ட முடிந்தால் சிறுத்தை தாண்டியே ஆக வேண்டும்
illegal-cow-jump = பசுக்கள் தாண்டுவதில்லை
illegal-chain = ஒரு நகர்வில் சிறுத்தை ஒரு தடவைதான் தாண்டலாம்
illegal-not-in-line = { $to }, ஒரே கோட்டில் { $from } இலிருந்து இரண்டாவது புள்ளி அல்ல
illegal-no-cow = தாண்டுவதற்கு { $point } இல் பசு இல்லை

position-not-pallankuli = “{ $text }” பல்லாங்குழி நிலை அல்ல; அது 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S போல இருக்கும்
position-not-deviyan = “{ $text }” திவியன் கெளிய நிலை அல்ல; அது c5,e5/d4,e6,f6 21 L 0 போல இருக்கும்
position-not-a-side = “{ $text }” ஒரு தரப்பு அல்ல: { $first } அல்லது { $second } என எழுதுங்கள்
position-not-seeds = காய்களின் எண்ணிக்கை “{ $text }” ஆக இருக்க முடியாது
position-not-cows = வைக்க வேண்டிய பசுக்களின் எண்ணிக்கை “{ $text }” ஆக இருக்க முடியாது
position-not-steps = அடிகளின் எண்ணிக்கை “{ $text }” ஆக இருக்க முடியாது
position-row-length = { $side } வரிசையில் 7 குழிகள் வேண்டும்; இருப்பது { $found }
position-seed-total = மொத்தம் { $wanted } காய்கள் வேண்டும்; இருப்பது { $found }; காய்களைக் கூட்டுங்கள் அல்லது குறையுங்கள்
position-cow-in-hole = { $hole } இல் { $seeds } காய்கள் உள்ளன; அவை பசுவாக எடுக்கப்பட்டிருக்கும். ஒரு காயைச் சேருங்கள் அல்லது எடுங்கள்
position-kasi-empty = { $hole } காசிக் குழி; அது காலியாகவோ மூடியோ இருக்காது; அதில் ஒரு காய் போடுங்கள்
position-claim-without-kasi = { $hole } இல் உரிமை கோரப்பட்டுள்ளது; ஆனால் இந்த விதிகளில் காசி இல்லை
position-claim-after-end = ஆட்டம் முடிந்ததால் காசியில் யாரும் உரிமை கோர முடியாது; உரிமையை நீக்குங்கள்
position-row-blind = { $side } வரிசையில் எல்லாக் குழிகளும் மூடியுள்ளன; ஒரு குழியைத் திறவுங்கள்
position-blind-before-open = { $blind } மூடியும் { $open } திறந்தும் உள்ளன: மூடிய குழிகள் வரிசையின் கடைசியில்தான் வரும். { $blind } ஐத் திறங்கள் அல்லது { $open } ஐ மூடுங்கள்
position-two-pieces = { $point } இல் இரண்டு காய்கள் உள்ளன
position-too-many-leopards = { $found } சிறுத்தைகள் உள்ளன; ஆட்டத்தில் இரண்டுதான் உண்டு
position-too-many-cows = வைத்தவையும் வைக்க வேண்டியவையுமாக { $found } பசுக்கள் உள்ளன; ஆட்டத்தில் 24 தான் உண்டு; சிலவற்றை நீக்குங்கள்
position-steps-too-early = எல்லாப் பசுக்களையும் வைத்த பிறகே அடிகள் எண்ணப்படும்; அடிகளை 0 ஆக்குங்கள்
position-missing-leopard = ஒரு சிறுத்தை குறைகிறது: முதல் இரண்டு முறைகளிலேயே இரண்டும் வைக்கப்படும்

ending-equal-seeds = இருவரிடமும் தலா { $seeds } காய்கள் உள்ளன
ending-more-seeds = { $winner } அதிகக் காய்களைச் { AGREE($winner-is, you: "சேர்த்தீர்கள்", person: "சேர்த்தார்", other: "சேர்த்தது") }, { $most }–{ $least }
ending-cannot-fill = { $loser-is ->
        [you] உங்கள்
       *[other] { $loser }
    } இருப்பில் { $seeds ->
        [0] காய்களே இல்லை
        [one] ஒரு காய்தான் உள்ளது; ஒரு குழியை நிரப்பப் போதாது
       *[other] { $seeds } காய்கள்தான் உள்ளன; ஒரு குழியை நிரப்பப் போதாது
    }
ending-enclosed = சிறுத்தைகள் மடக்கப்பட்டன; இரண்டாலும் நகர முடியாது
ending-cows-taken = சிறுத்தைகள் { $cows } பசுக்களைப் பிடித்துவிட்டன
ending-cows-cannot-move = பசுக்களுக்கு நகர வழியில்லை
ending-out-of-patience = { $steps } அடிகளில் பசுக்கள் சிறுத்தைகளை மடக்கவில்லை
