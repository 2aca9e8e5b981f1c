// The commonest words of posts, and of opinions, in lower case and without accents. Close languages share a list.

/** Words that show English, unless another language's list has them too. */
export const englishWords: string =
  "the and you that this with for have are not but what just like your they was it is of to my i in on a me so be " +
  "at we he she his her him it's i'm don't can't im dont cant its from about would will when why how who all out " +
  "up get got can if or as do an am no by has had been were their them there our one more very too really some " +
  "than then now love good great bad best u ur ya lmao thanks please pls plz need want know think see go make new " +
  "time day people much yes hate happy nice ever never still only here did does should could because also";

/** Beside mostly known words, one of these settles it. */
export const plainlyEnglishWords: string =
  "the and you you're you've you'll you'd your this that that's with have what what's just like not it it's from " +
  "they they're they've up out get";

/** Words in lower case that are part of a name. */
export const particles: string = "van von de del den der da das di dis do dos la le";

/** Endings that English words, even mistyped, seldom have. */
export const foreignEndings: string =
  "ung ungen heit keit ich iche ichem ichen icher iches isch ische ischem ischen ischer isches cion ciones zione " +
  "zioni mente ada adas ado ados ida idas ido idos ndo isimo isima isimos isimas issimo issima issimos issimas amos " +
  "emos eux euse aient nya kan yor";

/** Words that posts in any language have. */
export const worldWords: string = "rt via ok okay oh lol omg wtf xd haha hahaha hehe wow hey hi sorry cool video";

/** Words of other languages in the Latin script. */
export const foreignWords: Readonly<Record<string, string>> = {
  spanish:
    "a ademas ahi ahora al algo alguien algun alguna amiga amigo amigos amo amor ano anos antes aqui asco asi aun " +
    "aunque ayer bien bonita bonito buen buena buenas buenisimo bueno buenos cada casa casi comida como con cosa " +
    "cosas creo cual cuando dar de debe decir del desde despues dia dias dice dijo dios donde dos el ella ellas " +
    "ellos en encanta encanto entonces entre era eran eres es esa ese eso esta estaba estado estamos estan estar " +
    "estas este esto estos estoy excelente favor feliz feo fue fueron ganas genial gente gracias gran grande gusta " +
    "gustan gustaria gusto ha habia hace hacen hacer haces hago han has hasta hay haz he hecho hemos hermosa " +
    "hermoso hola hora horas horrible hoy igual ir jaja jajaja jajajaja juego la las le les lo los luego madre mal " +
    "mala malo manana mas me mejor mejores menos mi mientras mierda mio mira mis misma mismo mucha muchas mucho " +
    "muchos mundo muy nada nadie ni no noche nos nosotros nuestra nuestro nueva nuevo nunca o odio otra otro otros " +
    "para parece pasa pena peor pero persona personas pesimo poco por porque puede puedes puedo pues q que quien " +
    "quiere quiero sabe sabes saludos se sea semana ser sera servicio si sido siempre siento sigue sin sobre solo " +
    "somos son soy su sube sus tambien tan tanto tarde te tenemos tener tengo tenia ti tiempo tiene tienen tienes " +
    "toda todas todavia todo todos trabajo triste tu tus un una unas uno unos va vamos van veces ver verdad vez " +
    "vida viendo visto voy vuelo xq y ya yo",
  portuguese:
    "a achei acho adorei adoro agora ah ai ainda alguem alguma amanha amei amiga amigo amo amor ano anos antes ao " +
    "aos apenas aquela aquele aqui as assim assistindo assistir ate atendimento bastante beijo bem bjs boa bom " +
    "bonito cada cara caralho casa certo chato chega chorando coisa coisas com comida como consigo contra coracao " +
    "da dar das de deixa dela dele demais depois dessa desse deu deus deve dia dias disse diz do dois dos e eh ela " +
    "elas ele eles em engracado entao era essa essas esse esses esta estao estar estava este estou eu fala falando " +
    "falar falta faz fazendo fazer feliz fez fica ficar ficou fim foda foi fui gente gosta gostei gosto hj hoje " +
    "hora horas horrivel ia indo ir isso ja jogo kkk kkkk la legal linda lindo logo maior mais mano maravilhosa " +
    "maravilhoso mas me melhor melhores menina menos merda mesmo meu meus mim minha minhas mt mto muita muito " +
    "mulher mundo na nada nao nas ne nem nessa nesse ninguem no noite nos nossa nosso nova novo num numa nunca o " +
    "obrigada obrigado odeio olha onde ontem os otima otimo ou outra outro para parabens parece pela pelo perfeito " +
    "pessima pessimo pessoa pessoas pior pode podia pois por porque porra posso pouco povo pq pra precisa preciso " +
    "pro programa q qual quando quase que quem quer queria quero ruim sabe sao saudade saudades se sei sem sempre " +
    "sendo ser sera seria seu seus sim so sobre sou sua suas ta tambem tao tava tb tbm te tem tempo tenho ter tinha " +
    "tipo tive to toda todas todo todos triste tua tudo um uma vai vamos vao vc vcs veio vem vendo ver verdade vez " +
    "vezes vida viu voce voces vou",
  french:
    "a adore afin ah ai aime ainsi aller alors annee ans apres assez au aucun aucune aujourd aura aurait aussi " +
    "autant autre autres aux avais avait avant avec avez avoir avons bah bas beau beaucoup belle besoin bien " +
    "bientot bon bonjour bonne bref c ca ce cela celle celui ces cest cette ceux chaque chez chose comme comment " +
    "comprends contre coup crois d dans de decu decue deja demain depuis dernier des deteste deux devant dire dit " +
    "doit donc donne dont droit du ecole elle elles en encore enfants enfin ensemble entre envie es est et etaient " +
    "etait ete etre eux faire fais fait faudrait faut femme femmes fin fois font francais francaise genial gens " +
    "gros hier homme hui ici il ils j jai jamais je jeu jour jours juste l la le les leur loi lors lui m ma " +
    "magnifique maintenant mais mal mauvais mauvaise mdr me meilleur meme merci merde mes mettre mieux moi moins " +
    "mois mon monde n ne non nos notre nous nouveau nouvelle nul nulle on ont ou oui par parce parfait parle pas " +
    "passe pays pendant pense personne petit petite peu peut peuvent peux pire plein plus plutot pour pourquoi " +
    "pourtant premier prendre ptdr puis putain qu quand que quel quelle quelque quelques qui quoi rester rien s sa " +
    "sais sait sans savoir se selon semaine sera serait ses seul seule si soir soit sommes son sont sous souvent " +
    "suis super sur surtout t ta tant te tellement temps tes toi ton toujours tous tout toute toutes travail tres " +
    "trois trop trouve tu un une va vais vas venir vers veut veux vie viens vient voici voila voir vol vont vos " +
    "votre vous vrai vraiment vu y",
  german:
    "ab abend aber alle allem allen alles als also alten am an andere anderen arbeit auch auf aufs aus bald bei " +
    "beim bekommen bereits besser beste besten bestimmt bin bis bisschen bist bitte bleibt brauche da dabei dafur " +
    "damit danke dann daran darauf darf das dass davon dazu dein deine deinen dem den denke denn der des deshalb " +
    "deutschland dich die diese diesem diesen dieser dieses dir doch dort drauf drei du durch eben echt egal " +
    "eigentlich ein eine einem einen einer eines einfach einmal endlich er erst erste ersten es essen etwa etwas " +
    "euch euer fertig finde flug frage frau freue freuen frohe fruh fur gab ganz ganze ganzen gar geben gefallt " +
    "gegen gehen geht gehts geil gemacht genau genug gerade gern gerne gesagt gesehen gestern gewesen gibt gibts " +
    "glaube gleich gluck gluckwunsch grad grosse gruss grusse gut gute guten guter gutes hab habe haben habt hallo " +
    "halt hasse hast hat hatte hatten haus heisst herzlichen heut heute hier hin hinter hoffe hoffentlich horen ich " +
    "ihm ihn ihnen ihr ihre ihren im immer in ins ist ja jahr jahre jahren jeden jeder jemand jetzt kann kannst " +
    "kaputt kaum kein keine keinen keiner klar klasse klein kleine kommen kommt konnen konnte kurz lange lass " +
    "lassen lauft leben lecker leider leute lieb liebe lieben lieber lustig mach mache machen macht mag mal man " +
    "manchmal mehr mein meine meinem meinen meiner meinst mensch menschen mich mir mit mochte moin morgen muss " +
    "mussen musst musste nach nachste nacht naja naturlich ne nee nein nen nett neu neue neuen neues nich nicht " +
    "nichts nie nix noch nun nur ob oben oder ohne paar richtig sache sagen sagt schade schau scheisse schlafen " +
    "schlecht schlechte schlechter schlimm schnell schon schone schonen schones sehe sehen sehr seid sein seine " +
    "seinen seit selber selbst sich sicher sie sieht sind so sogar soll sollte sondern sonst sowas spass spat spiel " +
    "stehen steht stimmt stunden super tag tage tagen toll tolle toller tolles trotzdem tun tut uber uberhaupt uhr " +
    "um und uns unser unsere unter viel viele vielen vielleicht voll vom von vor wahr wann war waren wars warum was " +
    "wegen weil weiss weiter welche welt wenig wenn wer werde werden wetter wie wieder will willst wir wird " +
    "wirklich wirst wissen wo woche wochenende wohl wollen wollte wunderbar wunsche wurde wurden zeit ziemlich zu " +
    "zum zur zuruck zusammen zwar zwei",
  italian:
    "a abbiamo adesso ai al alcuni alla alle allora almeno altri altro amo anche ancora anni anno appena avere " +
    "aveva basta bella belle bellissima bellissimo bello bene bisogna bravo brutto buon buona buonanotte buongiorno " +
    "buono c capito casa cazzo ce certo che chi ci ciao cibo coi col come con contro cosa cose cosi cui da dai dal " +
    "dalla davvero degli dei del dell della delle deve di dice dire domani dopo dove dovrebbe due e ecco era ero " +
    "essere fa fai fanno fare fatto forse fuori gente gia gioco giorni giorno gli governo grande grazie ha hai " +
    "hanno ho i il in invece io l la lavorare lavoro le lei lo loro lui ma mai male mamma me meglio meno mentre mi " +
    "mia miei mio molti molto mondo ne nei nel nella nelle nessuno niente no noi non nostra nostro nulla nuova " +
    "nuovo o odio oggi ogni ora ormai ottima ottimo paese parla parte peggio per perche pero pessima pessimo piace " +
    "piu po poco poi possibile posso potrebbe prima proprio puo qualche qualcosa qualcuno quale quando quanto " +
    "quella quelli quello questa queste questi questo qui quindi sara sarebbe schifo se sei sembra sempre senza " +
    "sera servizio si sia siamo siete solo sono speriamo sta stai stasera stata stato stesso sto su sua subito sue " +
    "sui sul sulla suo suoi tanti tanto te tempo ti tra troppo tu tua tuo tutta tutte tutti tutto un una uno va " +
    "vedere vero vi vita voglio voi volo volta vorrei vuole",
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
  "ab ada adore af ah ai aja al ale ali allen alt ama amor ang ani anno ano ans ar asa ate att au aura aus av " +
  "avant ay az ba bald ban bare bas beau bella belle ben bi bin bio biz bjs bo bom bon boyle bra bravo bu bun ca " +
  "cam cara care casa chez chi cho chose ciao co col com come comment con contra coup cu cum da dag dal dan dang " +
  "dank dar dat de deg del dele dell dem den dep det deus di dice die dig din dir dire dit diz dong door dos dove " +
  "du due eg eh ek el ella elle em en encore er era erg ero es est et eu even ez fa fare favor fez fi fin font " +
  "fran fur ga gab gar genial gia god grad gran grande gun gusto gut ha hai halt ham han hast hat hay haz heel " +
  "hem hep hi hic hii hin hindi hj ho hoe hon horrible hu hum hun ia il ima ins io ir iz ja jag jak jen jest jo " +
  "ka kay ki ko kung la lah lam lang lange las lass le legal lei leo li linda lite lo log logo los lose ma mag " +
  "mai main mal male mam mamma man mange mar mas mat may med meg meme men mere met mi mia mig mika mimi min mina " +
  "mint mira mit mo mon most mot mt mto mu na nada nas nay ne nee nen ng ni nic non notre nova nu num nun nya nyt " +
  "ob od og ole om op os ou outro over pa par para parfait pas pays pe pendant per plus po pour premier pro proto " +
  "ra rat roi sa sam sana sans sara se sea sen si sig sim sin solo som son sous soy spat spiel su sue sui super " +
  "ta tack tag tai take tan tant tao tb tbm te tempo temps ten tha thi til till toll ton tot tu tum tun tut uber " +
  "um un uno ut va vain van var vas vi vie vita vol volt von vu wa war wars wat wel wer wil wo ya yan yang ye yeh " +
  "yg yo yung za ze";
