who-you = ඔබ
who-person = { $name }
who-computer = පරිගණකය
who-leopards = දිවියෝ
who-cows = එළදෙන්නු
outcome-win = { $winner } දිනුවා!
outcome-loss = මෙවර { $winner } දිනුවා
