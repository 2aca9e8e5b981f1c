// The commonest words of posts, and of opinions, in lower case and without accents. Close languages share a list.

/** Words that show English, unless another language's list has them too. */
export const englishWords: string =
  "the and you that this with for have are not but what just like your they was it is of to my i in on a me so be at " +
  "we he she his her him it's i'm don't can't im dont cant its from about would will when why how who all out up get " +
  "got can if or as do an am no by has had been were their them there our one more very too really some than then " +
  "now love good great bad best u ur ya lol lmao omg wtf thanks please pls plz need want know think see go make new " +
  "time day people much yes oh ok hate happy nice ever never still only here did does should could because also";

/** Words of other languages in the Latin script. */
export const foreignWords: Readonly<Record<string, string>> = {
  spanish:
    "a al algo alguien ahora amigo amigos amo ano anos antes aqui asi asco aun ayer bien bonita bonito buen buena " +
    "buenas bueno buenos cada casa casi como comida con cosa cosas creo cual cuando de del desde despues dia dias dice " +
    "dios donde dos el ella ellos en encanta encanto entre era eres es esa ese eso esta estaba estan estar estas este " +
    "esto estos estoy excelente favor feliz feo fue fueron genial gente gracias gran grande gusta gustan gusto ha hace " +
    "hacer han has hasta hay haz he hermosa hermoso hola horrible hoy jaja jajaja jajajaja juego la las le les lo los mal " +
    "mala malo manana mas me mejor mejores menos mi mierda mis mismo mucha muchas mucho muchos mundo muy nada nadie ni no " +
    "noche nos nuevo nunca o odio otra otro para parece pena peor pero pesimo poco por porque puede puedes puedo q que " +
    "quien quiero saludos se sea ser servicio si siempre sigue sin sobre solo son soy su sube sus tambien tan tanto tarde " +
    "te tener tengo ti tiempo tiene tienen tienes toda todas todo todos triste tu tus un una uno unos va vamos veces ver " +
    "verdad vez vida voy vuelo xq y ya yo",
  portuguese:
    "a acho adoro adorei agora ai ainda amei amo ao aos aqui as assim ate atendimento bem boa bom cara coisa com comida " +
    "como da das de demais depois deus dia do dos e ela ele eles em entao era essa esse esta estava este estou eu faz " +
    "fazer feliz fica ficou foi gente gostei gosto hoje horrivel isso ja jogo kkk kkkk legal linda lindo mais mas me " +
    "melhor merda mesmo meu minha mt muita muito mundo na nada nao nas nem no noite nos nossa nunca o obrigada obrigado " +
    "odeio onde os otima otimo ou para parabens pela pelo pessima pessimo pior pode por porque pq pra pro q quando que " +
    "quem quero ruim sao se sei sem sempre ser seu sim so sou sua ta tambem tao te tem tenho ter to toda todo todos " +
    "triste tudo um uma vai vamos vc vcs ver vida voce voces vou",
  french:
    "a adore ai aime alors apres au aujourd aussi autre aux avait avant avec avez avoir beau beaucoup belle bien bon " +
    "bonjour bonne c ca ce cela ces cest cette chez comme comment contre d dans de decu decue deja depuis des deteste deux " +
    "dire dit donc du elle elles en encore entre es est et etaient etait ete etre faire fait faut fois genial hui ici il " +
    "ils j jamais je jeu jour l la le les leur lui m ma magnifique mais mal mauvais mauvaise mdr me meilleur meme merci " +
    "merde mes mieux moi moins mon monde n ne non nos notre nous nul nulle on ont ou oui par parce parfait pas peu peut " +
    "pire plus pour pourquoi qu quand que quel quelle qui quoi rien s sa sans se sera ses si soir son sont sous suis " +
    "super sur t ta te temps tes toi ton toujours tous tout toute tres trop tu un une va vais veut veux vie voir vol vos " +
    "votre vous vraiment y",
  german:
    "ab aber alle alles als also am an auch auf aus bei beim besser beste bin bis bist bitte da danke dann das dass dein " +
    "deine dem den denn der des dich die diese dieser dieses dir doch du durch echt ein eine einem einen einer einfach " +
    "endlich er erst es essen etwas euch flug freue fur ganz gar geht geil gerade gerne gibt gleich grad gut gute guten " +
    "guter gutes hab habe haben hallo halt hasse hast hat hatte heute hier ich ihm ihr ihre im immer in ins ist ja jetzt " +
    "kann kaputt kein keine klasse kommt konnen leider leute liebe machen macht mag mal man mehr mein meine meinem meinen " +
    "mich mir mit morgen muss nach nacht ne nein neue nicht nichts nie noch nun nur oder ohne scheisse schlecht schlechte " +
    "schlechter schon schone schonen sehr sein seit sich sie sind so soll spat spiel super tag toll tolle toller tolles " +
    "uber um und uns unter viel viele vielen vom von vor war waren warum was weil weiss wenn wer werde werden wie wieder " +
    "will wir wird wirklich wo wohl wunderbar wurde zeit zu zum zur",
  italian:
    "a abbiamo adesso ai al alla alle allora altro amo anche ancora anni bella belle bellissima bellissimo bello bene " +
    "bravo brutto buon buona buongiorno buono c casa cazzo che chi ci ciao cibo col come con cosa cosi cui da dai dal " +
    "dalla degli dei del dell della delle di dire dopo dove e ecco era essere fa fare fatto gia gioco giorno gli governo " +
    "grande grazie ha hai hanno ho i il in io l la lavoro le lei lo loro lui ma mai male me meglio meno mi mia mio molto " +
    "ne nel nella niente no noi non nuovo o odio oggi ogni ora ottimo ottima pessimo pessima peggio per perche pero piace " +
    "piu po poi prima proprio puo qualcosa quando quanto quello questa questo qui sara schifo se sei sempre senza servizio " +
    "si sia siamo solo sono sta stato sto su sua sul sulla suo tanto te ti tra troppo tu tutta tutti tutto un una uno va " +
    "vero vi vita voglio voi volo",
  dutch:
    "aan al alle alleen alles als altijd baie bedankt ben bij daar dag dan dank dat de deze die dit doen door dus echt " +
    "een eens ek en er erg eten even ga gaan gaat geen geweldig gewoon goed goede had heb hebben heeft heel het hier hij " +
    "hoe ik in is ja je jij jullie kan komt lekker leuk leuke maar me meer met mij mijn moet mooi mooie na naar nie niet " +
    "niks nog nooit nou nu of om ons ook op over slecht slechte te toch tot uit van vandaag veel vind vir voor waar was " +
    "wat we weer wel werd wij wil wordt zal ze zeer zijn zo zou",
  scandinavian:
    "af aldri aldrig alla alle allt alt altid ar at att av bara bare blev bli blir bra da dag dalig daligt darlig de deg " +
    "dem den denne der det detta dette dig din du efter eg ekki eller elsker alskar en er et ett finns for fra fran god " +
    "godt ha han har hej hei helt her hun hur hva hvad hvis hvor i idag ikke ingen inte jag jeg kan kommer lite man mange " +
    "med meg meget men mer mig min mycket nar noe noget nu och ocksa og ogsa om pa sa sig skal ska som tack tak takk til " +
    "till ut vad vaere var vara veldig vi vil vill",
  finnish:
    "aina ei en et etta han huono hyva hyvaa hyvin ihan ja jo joka jos kaikki kanssa kiitos kiva kuin kun kylla me mika " +
    "mina mita mutta myos ne niin nyt ole olen oli olla on ovat paljon se sen sita tai tama tanaan todella tosi vain " +
    "viela voi aga ka kui mis ning oma see vaga",
  polish:
    "a ale bardzo bez bo byc byl byla bylo co czy dla do dobra dobre dobry dobrze dzieki dziekuje dzis go gra i ich ja jak " +
    "jako jego jest jestem jeszcze juz kiedy ktory ma mam mi mnie moze na nic nie nigdy o od po polecam przez sa sie sobie " +
    "tak tego ten teraz tez to tu tylko tym w we wiec wszystko z za zawsze ze zle",
  czech:
    "a aby ale ani asi az by byl byla bylo byt co dekuji diky dnes do dobre dobry i jak jako je jeho jen jeste jsem jsme " +
    "jsou k kdo kdyz ktery ma mam me mi moc na ne nebo neni nic nie o od po pro proto s se si som spatne tak take ten " +
    "to tu uz v ve velmi z za ze",
  serbian:
    "ako ali bi bilo bio biti da dobar dobro ga hvala i ili ima iz ja jako je jer jos kad kako kao koja koji li lose me mi " +
    "na ne nema nije nista od ovo pa sa sam samo se si smo sta sto su sve ti to u vec za zelo",
  romanian:
    "a acest acum ai al am are asa asta au bine bun buna ca cand care ce cel cu cum da daca dar de din doar e este eu fi " +
    "foarte fost frumos in la lui mai mult multumesc nu o pe pentru prea rau sa se si sunt te tot un",
  hungarian:
    "a az azt be csak de egy el en es ez ezt fel ha hogy igen is jo kell ki koszonom lesz mar meg mert mi mindig minden " +
    "mint most nagyon nem nincs rossz sem sok szep te vagy vagyok van volt",
  turkish:
    "ama artik bana ben beni benim berbat bi bile bir biraz biz boyle bu bugun bunu cok da daha de degil diye en gibi gun " +
    "guzel harika hem hep her hic icin ile iyi kadar ki kotu mi mu nasil ne neden o olan olarak oldu olsun oyun sana sen " +
    "seni sey simdi sonra su tesekkur tesekkurler var ve ya yine yok zaman",
  indonesian:
    "ada adalah aja akan aku anda apa atau bagus baik banget banyak baru belum bisa boleh buat bukan buruk dalam dan dari " +
    "dengan di dia dong enak ga gak gue hari ini itu jadi jangan jelek juga kalau kalo kami kamu kan karena kasih ke " +
    "kita lagi lah lebih makanan mantap masih mau nak nggak nya orang pada saja sama sangat satu saya sekali semua sih " +
    "sudah suka tak tapi terima tidak udah untuk ya yang yg",
  tagalog:
    "ako akong ang ano at ay ba bakit dito din ganda grabe hindi ikaw ito ka kasi kay kayo ko kung lahat lang maganda " +
    "mahal masarap may mga mo na naman ng nga ni niya pa pala pangit para pero po rin sa salamat sana si siya sobrang " +
    "talaga wala walang yan yung",
  vietnamese:
    "anh ban bi cac cai cam cho chi co con cua cung da dang de den dep di duoc em gi hay hon khi khong la lai lam ma minh " +
    "mot nao nay nen ngon nguoi nhe nhieu nhu nhung no o on phai qua ra rat roi se ta te thi thich toi tot trong va " +
    "vao ve voi",
  swahili:
    "asante bado habari hii hiyo huu hapa kabisa kama katika kila kuna kuwa kwa kwamba kwenye la lakini leo mbaya mimi " +
    "mungu na ndio ni nini nzuri pia sana sasa si tu wa watu wewe ya yako yangu za",
  hindi:
    "aaj aap ab abhi acha accha achha apna apne aur bahut bekar bhai bhi bohot diya ek gaya hai hain ham hi ho hoga hota " +
    "hu hum hua ji jo ka kabhi kar karo karte ke ki kisi kiya ko koi kuch kya kyu liye log main mat me mein mera mere " +
    "meri mujhe na nahi nahin ne nhi par pe phir raha rahe rahi sab sahi se tera tha thi to toh tu tum wala wo woh yaar " +
    "ye yeh",
};

/** Those of `foreignWords` that English posts also use, as words, slang or names. */
export const sharedWords: string =
  "ab ada adore af ai aja al ale ali alt ama ang ani ano ar asa ate att au aus av avant ay az ba ban bare beau " +
  "bella belle ben bi bin bio biz bo bom bon boyle bra bravo bu bun ca cam cara care casa chez chi cho ciao co col " +
  "com come comment con cu cum da dag dan dang dank dar dat de deg del dell dem den dep det deus di dice die dig " +
  "din dir dire dit dong door dos dove du eg ek el ella elle em en encore er era erg es est et eu even ez fa fare " +
  "favor fi fran fur ga gar gia god grad gran grande gun gusto gut ha hai halt ham han hast hat hay haz heel " +
  "hem hep hi hic hii hindi ho hoe hon horrible hu hum hun il ima ins io iz ja jag jak jen jest jo ka " +
  "kay ki ko kung la lah lam lang las le legal lei leo li linda lite lo log los lose ma mag mai main mal male mam " +
  "man mange mar mas mat may med meg meme men mere met mi mia mig mika mimi min mina mint mit mo mon most mot mt mu " +
  "na nada nas nay ne ng ni nic non nu nun nya nyt od og ole om op os ou over pa par para parfait pas pe per plus " +
  "po pour pro proto ra rat roi sa sam sans sara se sea sen si sig sim sin solo som son soy spat spiel su super ta " +
  "tack tag tai take tan tao te temps ten tha thi til till toll ton tot tu tum uber um un uno ut va vain van var vi " +
  "vie vol volt von wa war wat wel wer wil wo ya yan yang ye yeh yg yo yung za ze";

/** The words of other languages that no English vocabulary should count as its own. */
export function foreignOnlyWords(): Set<string> {
  const english = new Set(`${englishWords} ${sharedWords}`.split(" "));
  const all = Object.values(foreignWords).flatMap((list) => list.split(" "));
  return new Set(all.filter((word) => word.length > 1 && !english.has(word)));
}
