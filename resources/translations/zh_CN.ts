<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
<context>
<name>FlowStudio</name>
<message>
<source>&amp;Edit</source>
<translation>编辑(&amp;E)</translation>
</message>
<message>
<source>&amp;File</source>
<translation>文件(&amp;F)</translation>
</message>
<message>
<source>&amp;Help</source>
<translation>帮助(&amp;H)</translation>
</message>
<message>
<source>&amp;Run</source>
<translation>运行(&amp;R)</translation>
</message>
<message>
<source>&amp;View</source>
<translation>视图(&amp;V)</translation>
</message>
<message>
<source>'flowstudio examples DIR' copies them, ready to run.</source>
<translation>用“flowstudio examples DIR”可复制这些示例，复制后即可运行。</translation>
</message>
<message>
<source>'min_bins' is more than 'max_bins'. Lower the one, or raise the other.</source>
<translation>'min_bins' 大于 'max_bins'。请调低前者或调高后者。</translation>
</message>
<message>
<source>'{address}' names no setting.</source>
<translation>“{address}”没有指明任何设置。</translation>
</message>
<message>
<source>'{character}' has no meaning here.</source>
<translation>“{character}”在此处没有意义。</translation>
</message>
<message>
<source>'{id}' cannot be its builder.</source>
<translation>“{id}”不能作为它的建模节点。</translation>
</message>
<message>
<source>'{id}' has no stored model.</source>
<translation>“{id}”没有已保存的模型。</translation>
</message>
<message>
<source>'{id}' would read '{path}' as data the next time.</source>
<translation>“{id}”下次会把“{path}”当作数据读入。</translation>
</message>
<message>
<source>'{name}' cannot be a flag: it has {values}.</source>
<translation>“{name}”不能作为标志字段：它的取值有 {values}。</translation>
</message>
<message>
<source>'{name}' cannot be {value}.</source>
<translation>“{name}”不能是 {value}。</translation>
</message>
<message>
<source>'{name}' differs in every row, so it is a record id and not an input. A Type node can change that.</source>
<translation>“{name}”的值每行都不同，因此视为记录标识，不作为输入。可在“类型”节点中更改。</translation>
</message>
<message>
<source>'{name}' does not hold numbers, so it has no {statistic}.</source>
<translation>“{name}”不是数值字段，无法计算 {statistic}。</translation>
</message>
<message>
<source>'{name}' has a text too long for a cell.</source>
<translation>“{name}”中有文本过长，单元格无法容纳。</translation>
</message>
<message>
<source>'{name}' has no value '{value}'.</source>
<translation>“{name}”没有“{value}”这个值。</translation>
</message>
<message>
<source>'{name}' has numbers stored as text, and is read as numbers.</source>
<translation>“{name}”中有以文本形式存储的数字，已按数值读取。</translation>
</message>
<message>
<source>'{name}' has other bins or fills in each input.</source>
<translation>“{name}”在各个输入中的分箱或填充方式不同。</translation>
</message>
<message>
<source>'{name}' has over {most} different values, so it is typeless and not an input. A Type node can make it nominal.</source>
<translation>“{name}”的不同取值超过 {most} 个，因此视为无类型，不作为输入。可在“类型”节点中将其设为名义。</translation>
</message>
<message>
<source>'{name}' has over {most} values.</source>
<translation>“{name}”的取值超过 {most} 个。</translation>
</message>
<message>
<source>'{name}' has reals in one input, and in another numbers too long to be reals.</source>
<translation>“{name}”在一个输入中是实数，在另一个输入中却有位数过多、无法存为实数的数字。</translation>
</message>
<message>
<source>'{name}' has the category {value}, which has too many digits to be exported.</source>
<translation>“{name}”的类别 {value} 位数过多，无法导出。</translation>
</message>
<message>
<source>'{name}' has values that have no flag: {values}.</source>
<translation>“{name}”的以下取值没有对应的标志：{values}。</translation>
</message>
<message>
<source>'{name}' has values that the model never saw ({values}). Rows where it is taken as missing for that: {count:,}.</source>
<translation>“{name}”中有模型从未见过的值（{values}）。因此按缺失值处理的行数：{count:,}。</translation>
</message>
<message>
<source>'{name}' has {count:,} classes: {values}.</source>
<translation>“{name}”有 {count:,} 个类别：{values}。</translation>
</message>
<message>
<source>'{name}' has {count:,} values, too many for flags.</source>
<translation>“{name}”有 {count:,} 个取值，数量过多，无法生成标志。</translation>
</message>
<message>
<source>'{name}' has {count:,} values, too many to break down by.</source>
<translation>“{name}”有 {count:,} 个取值，数量过多，无法用于细分。</translation>
</message>
<message>
<source>'{name}' has {count} bins, because equal values stay together.</source>
<translation>由于相同的值须归入同一箱，“{name}”分成了 {count} 箱。</translation>
</message>
<message>
<source>'{name}' has {values}, but the model knows only {classes}.</source>
<translation>“{name}”中有 {values}，但模型只认识 {classes}。</translation>
</message>
<message>
<source>'{name}' holds partitions, so it has that role.</source>
<translation>“{name}”存放的是分区，因此其角色为分区。</translation>
</message>
<message>
<source>'{name}' holds text, not dates or numbers.</source>
<translation>“{name}”存放的是文本，而非日期或数值。</translation>
</message>
<message>
<source>'{name}' holds text, so it cannot be continuous.</source>
<translation>“{name}”存放的是文本，不能设为连续。</translation>
</message>
<message>
<source>'{name}' holds text, which only ChiMerge can bin.</source>
<translation>“{name}”存放的是文本，只能用 ChiMerge 分箱。</translation>
</message>
<message>
<source>'{name}' holds {first}, and cannot be filled with {second}.</source>
<translation>“{name}”存放的是{first}，不能用{second}填充。</translation>
</message>
<message>
<source>'{name}' is no prediction of '{target}'.</source>
<translation>“{name}”不是对“{target}”的预测。</translation>
</message>
<message>
<source>'{name}' is not judged: the data has no '{target}'.</source>
<translation>未评估“{name}”：数据中没有“{target}”。</translation>
</message>
<message>
<source>'{name}' is predicted as a number. If its few values are classes, make it nominal.</source>
<translation>“{name}”按数值进行预测。如果它仅有的几个取值代表类别，请将其设为名义。</translation>
</message>
<message>
<source>'{name}' is ranked by its prediction and confidence. Its nugget's 'probabilities' would rank it more finely.</source>
<translation>“{name}”按预测值和置信度排序。启用其模型块的 'probabilities' 可使排序更精细。</translation>
</message>
<message>
<source>'{name}' is read as text, because among its numbers it has {texts}. If that means no value, add it to the setting 'missing_values'.</source>
<translation>“{name}”的数字中夹有 {texts}，因此按文本读取。如果这表示没有值，请将其加入 'missing_values' 设置。</translation>
</message>
<message>
<source>'{name}' is stored as {first} in one input, and as {second} in another.</source>
<translation>“{name}”在一个输入中存储为{first}，在另一个输入中存储为{second}。</translation>
</message>
<message>
<source>'{name}' is written as text, to keep all its digits.</source>
<translation>为保留全部位数，“{name}”已按文本写出。</translation>
</message>
<message>
<source>'{name}' looks like a model's result, so it is not an input.</source>
<translation>“{name}”像是模型的结果，因此不作为输入。</translation>
</message>
<message>
<source>'{name}' was stored as {first} in training, and now as {second}.</source>
<translation>“{name}”在训练时存储为 {first}，现在却是 {second}。</translation>
</message>
<message>
<source>'{path}' cannot be read as Parquet: {reason}</source>
<translation>无法按 Parquet 格式读取“{path}”：{reason}</translation>
</message>
<message>
<source>'{path}' cannot be read as a workbook: {reason}.</source>
<translation>无法将“{path}”作为工作簿读取：{reason}。</translation>
</message>
<message>
<source>'{path}' cannot be read: {reason}.</source>
<translation>无法读取“{path}”：{reason}。</translation>
</message>
<message>
<source>'{path}' declares no fields.</source>
<translation>“{path}”未声明任何字段。</translation>
</message>
<message>
<source>'{path}' does not look like text.</source>
<translation>“{path}”不像是文本文件。</translation>
</message>
<message>
<source>'{path}' has no @attribute lines, or no @data line.</source>
<translation>“{path}”缺少 @attribute 行或 @data 行。</translation>
</message>
<message>
<source>'{path}' is a workbook or an archive, not text.</source>
<translation>“{path}”是工作簿或压缩包，不是文本文件。</translation>
</message>
<message>
<source>'{path}' is not all in the encoding {encoding}.</source>
<translation>“{path}”中有内容不符合 {encoding} 编码。</translation>
</message>
<message>
<source>'{path}' is protected by a password.</source>
<translation>“{path}”受密码保护。</translation>
</message>
<message>
<source>'{path}' unpacks to {count:,} bytes, and a workbook may have {most:,}.</source>
<translation>“{path}”解压后有 {count:,} 字节，而工作簿最多只能有 {most:,} 字节。</translation>
</message>
<message>
<source>'{place}' is missing.</source>
<translation>缺少“{place}”。</translation>
</message>
<message>
<source>'{place}' is not valid.</source>
<translation>“{place}”无效。</translation>
</message>
<message>
<source>'{source}' cannot be linked to '{target}'.</source>
<translation>“{source}”不能连接到“{target}”。</translation>
</message>
<message>
<source>'{text}' declares no attribute.</source>
<translation>“{text}”没有声明属性。</translation>
</message>
<message>
<source>'{text}' is no range. Write one as B3:F100, B3:F or B3.</source>
<translation>“{text}”不是有效的范围。请写成 B3:F100、B3:F 或 B3 的形式。</translation>
</message>
<message>
<source>'{url}' is not the address of a database that is known here.</source>
<translation>“{url}”不是可识别的数据库地址。</translation>
</message>
<message>
<source>'{value}' is no value for '{name}'.</source>
<translation>“{value}”不是“{name}”的有效值。</translation>
</message>
<message>
<source>'{word}' is not expected.</source>
<translation>此处不应出现“{word}”。</translation>
</message>
<message>
<source>(others)</source>
<translation>（其他）</translation>
</message>
<message>
<source>({records}; SD {spread:.4g})</source>
<translation>（{records}；标准差 {spread:.4g}）</translation>
</message>
<message>
<source>({records}; {errors} wrong; confidence {confidence:.0%})</source>
<translation>（{records}；错分 {errors} 条；置信度 {confidence:.0%}）</translation>
</message>
<message>
<source>({size:,} leaves or rules)</source>
<translation>（{size:,} 个叶节点或规则）</translation>
</message>
<message>
<source>--report and --save name the same file.</source>
<translation>--report 和 --save 指定了同一个文件。</translation>
</message>
<message>
<source>... and {count:,} more lines.</source>
<translation>……另有 {count:,} 行。</translation>
</message>
<message>
<source>1 record</source>
<translation>1 条记录</translation>
</message>
<message>
<source>25%</source>
<translation>25%</translation>
</message>
<message>
<source>75%</source>
<translation>75%</translation>
</message>
<message>
<source>@FIELD stands for each field. With true, every value is replaced, and the type may change.</source>
<translation>@FIELD 依次代表每个字段。条件写为 true 时将替换所有值，类型也可能随之改变。</translation>
</message>
<message>
<source>@FIELD stands for no field here.</source>
<translation>此处的 @FIELD 不代表任何字段。</translation>
</message>
<message>
<source>A DataFrame stood in for it.</source>
<translation>它由一个 DataFrame 代替。</translation>
</message>
<message>
<source>A bin with a smaller share of the records is merged.</source>
<translation>记录占比低于此值的箱将被合并。</translation>
</message>
<message>
<source>A field whose values are told apart by colour.</source>
<translation>用颜色区分此字段的各个取值。</translation>
</message>
<message>
<source>A first date of testing needs a 'date' field and a testing share.</source>
<translation>指定测试起始日期时，还须设置 'date' 字段和测试比例。</translation>
</message>
<message>
<source>A first model: a C5.0 tree of credit risk</source>
<translation>第一个模型：信用风险的 C5.0 决策树</translation>
</message>
<message>
<source>A formula; a flag that is true where the formula is; or the formula where a condition is true, and otherwise another.</source>
<translation>公式：直接取公式的值；标志：公式成立时为真；条件式：条件成立时取公式的值，否则取另一公式的值。</translation>
</message>
<message>
<source>A line joins the records in the order of x.</source>
<translation>折线按 x 的顺序连接各条记录。</translation>
</message>
<message>
<source>A line of names, then a line for each record. Paste cells, or type commas between values.</source>
<translation>第一行写字段名，之后每行一条记录。可粘贴单元格，也可直接输入并用逗号分隔各值。</translation>
</message>
<message>
<source>A mean, median or mode is learned from the training records, and kept for new data. Categories always take their mode.</source>
<translation>均值、中位数或众数根据训练记录求得，并保存下来用于新数据。分类字段一律取众数。</translation>
</message>
<message>
<source>A model is boosted or bagged, not both. Set 'trials' or 'bags' to 1.</source>
<translation>模型不能同时使用 Boosting 和 Bagging。请将 'trials' 或 'bags' 设为 1。</translation>
</message>
<message>
<source>A model wins a record that it alone gets right. By McNemar's test, p is the chance of so uneven a score between equally good models. Below 0.05, the difference is real.</source>
<translation>某条记录只有一个模型预测正确时，记该模型胜出一次。p 值来自 McNemar 检验，表示两个同样好的模型出现如此悬殊比分的概率。p 小于 0.05 时，差异显著。</translation>
</message>
<message>
<source>A node has no key {keys}.</source>
<translation>节点不支持键 {keys}。</translation>
</message>
<message>
<source>A node is not split if its share of errors, or its mean squared error, is at most this.</source>
<translation>节点的错误率或均方误差不超过此值时，不再分裂。</translation>
</message>
<message>
<source>A node with fewer records is not split.</source>
<translation>记录数少于此值的节点不再分裂。</translation>
</message>
<message>
<source>A parameter cannot be part of the quoted text {text}.</source>
<translation>参数不能写在带引号的文本 {text} 之内。</translation>
</message>
<message>
<source>A plug-in's model cannot be exported.</source>
<translation>插件的模型无法导出。</translation>
</message>
<message>
<source>A quote on line {line} is not closed where its value ends.</source>
<translation>第 {line} 行有一个引号未在值的末尾闭合。</translation>
</message>
<message>
<source>A run leaves its new models in results.stream.</source>
<translation>运行得到的新模型在 results.stream 中。</translation>
</message>
<message>
<source>A share for each class. They are scaled to add up to 1.</source>
<translation>为每个类别指定一个比例。这些比例会按总和为 1 进行缩放。</translation>
</message>
<message>
<source>A sheet holds {rows:,} records of {columns:,} fields, and there are {count:,} of {fields:,}.</source>
<translation>一个工作表最多容纳 {rows:,} 条记录、{columns:,} 个字段，而当前有 {count:,} 条记录、{fields:,} 个字段。</translation>
</message>
<message>
<source>A sheet of '{path}' spans more than {most:,} cells.</source>
<translation>“{path}”的某个工作表跨越了 {most:,} 个以上的单元格。</translation>
</message>
<message>
<source>A sheet's name has 1 to 31 characters, and none of [ ] : * ? / \.</source>
<translation>工作表名称须为 1 至 31 个字符，且不能包含 [ ] : * ? / \。</translation>
</message>
<message>
<source>A source cannot be fed a {kind}.</source>
<translation>不能把 {kind} 交给数据源。</translation>
</message>
<message>
<source>A source takes no input.</source>
<translation>源节点不接受输入。</translation>
</message>
<message>
<source>A split must give at least two branches this many records.</source>
<translation>分裂后须至少有两个分支的记录数达到此值。</translation>
</message>
<message>
<source>A split must lower the node's impurity by this much.</source>
<translation>分裂须使节点的不纯度至少降低这么多。</translation>
</message>
<message>
<source>A stored model, not trained again in this run.</source>
<translation>已保存的模型，本次运行未重新训练。</translation>
</message>
<message>
<source>A stream file holds one JSON object.</source>
<translation>数据流文件的内容应为一个 JSON 对象。</translation>
</message>
<message>
<source>A stream has no key '{key}'.</source>
<translation>数据流不支持键“{key}”。</translation>
</message>
<message>
<source>A typeless field cannot be an input: {names}.</source>
<translation>无类型字段不能作为输入：{names}。</translation>
</message>
<message>
<source>A value holds a password, which would be saved with the stream.</source>
<translation>某个值中含有密码，它会随数据流一起保存。</translation>
</message>
<message>
<source>A value must come here.</source>
<translation>此处应有一个值。</translation>
</message>
<message>
<source>A whole number grows past 19 digits.</source>
<translation>整数超过了 19 位。</translation>
</message>
<message>
<source>ARFF</source>
<translation>ARFF</translation>
</message>
<message>
<source>AUC</source>
<translation>AUC</translation>
</message>
<message>
<source>About</source>
<translation>关于</translation>
</message>
<message>
<source>About how many ranges. Their edges are round numbers.</source>
<translation>大致分成多少个区间。区间边界取较整齐的数。</translation>
</message>
<message>
<source>Accuracy</source>
<translation>准确率</translation>
</message>
<message>
<source>Action</source>
<translation>操作</translation>
</message>
<message>
<source>Actual \ predicted</source>
<translation>实际 \ 预测</translation>
</message>
<message>
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<source>Add --retrain, or --node {id}.</source>
<translation>请加上 --retrain 或 --node {id}。</translation>
</message>
<message>
<source>Add a field for each class, beside the prediction and its confidence.</source>
<translation>除预测值及其置信度外，再为每个类别添加一个字段。</translation>
</message>
<message>
<source>Add a field that says why: the path through a tree, the best rule, or the strongest field.</source>
<translation>添加一个说明预测依据的字段：树中的路径、最佳规则或影响最大的字段。</translation>
</message>
<message>
<source>Add a key, or use Distinct or Aggregate above it.</source>
<translation>请增加一个键，或在上游使用“去重”或“汇总”节点。</translation>
</message>
<message>
<source>Add a node</source>
<translation>添加节点</translation>
</message>
<message>
<source>Add an output, an export or a modeling node.</source>
<translation>请添加输出、导出或建模节点。</translation>
</message>
<message>
<source>Add it to 'parameters'.</source>
<translation>请将其加入 'parameters'。</translation>
</message>
<message>
<source>Add it, or to score without it, link the nugget past this node.</source>
<translation>请添加该字段；若要在没有它的情况下评分，请让模型块绕过此节点连接。</translation>
</message>
<message>
<source>Add it.</source>
<translation>请补上。</translation>
</message>
<message>
<source>Add node</source>
<translation>添加节点</translation>
</message>
<message>
<source>Add the traceback to an error.</source>
<translation>出错时附上调用栈信息。</translation>
</message>
<message>
<source>Add them or what they are derived from, or train the model again without them.</source>
<translation>请添加这些字段或其来源字段，或去掉它们后重新训练模型。</translation>
</message>
<message>
<source>Add them to its values, or declare them missing.</source>
<translation>请将它们加入该字段的取值，或声明为缺失值。</translation>
</message>
<message>
<source>Add them to the setting 'prior_values'.</source>
<translation>请将它们加入 'prior_values' 设置。</translation>
</message>
<message>
<source>Add them, or train the model again without them.</source>
<translation>请补上这些字段，或不用它们重新训练模型。</translation>
</message>
<message>
<source>Add to the stream</source>
<translation>添加到数据流</translation>
</message>
<message>
<source>Added to each of their names.</source>
<translation>加在各字段名之后。</translation>
</message>
<message>
<source>Address</source>
<translation>地址</translation>
</message>
<message>
<source>Adds a field that an expression computes, or one for each of several fields.

A field that is made from the target, or from a prediction, is not an input unless you say so.</source>
<translation>添加一个由表达式算出的字段，或为多个字段各添加一个。

由目标或预测值派生的字段不作为输入，除非另行指定。</translation>
</message>
<message>
<source>Adds a flag for each category of a field.

The categories are kept with the stream, so that new data gets the same flags.</source>
<translation>为字段的每个类别添加一个标志字段。

这些类别随数据流保存，因此新数据也会得到相同的标志字段。</translation>
</message>
<message>
<source>Aggregate</source>
<translation>汇总</translation>
</message>
<message>
<source>Agree</source>
<translation>一致</translation>
</message>
<message>
<source>Agreement: {partition}</source>
<translation>一致性：{partition}</translation>
</message>
<message>
<source>All</source>
<translation>全部</translation>
</message>
<message>
<source>All pairs</source>
<translation>所有字段对</translation>
</message>
<message>
<source>All records</source>
<translation>所有记录</translation>
</message>
<message>
<source>All the rules that apply vote, each with its confidence.</source>
<translation>所有适用的规则按各自的置信度投票。</translation>
</message>
<message>
<source>Also cut the weakest branches of the pruned tree, within one standard error.</source>
<translation>在一个标准误的范围内，继续剪去已剪枝树中最弱的分支。</translation>
</message>
<message>
<source>Also judge the model on each fold of the training records, by learning from the others. Binning, and whatever else learns above it, learns again for each fold.</source>
<translation>另将训练记录分折，轮流用其余各折训练、用留出的一折评估模型。分箱以及上游其他需要学习的节点，在每一折都会重新学习。</translation>
</message>
<message>
<source>Also judge the records of each value of this field by themselves.</source>
<translation>另按此字段的每个取值分别评估相应的记录。</translation>
</message>
<message>
<source>Also write the chart to this PNG or SVG file, on every run.</source>
<translation>每次运行时，同时将图表写入此 PNG 或 SVG 文件。</translation>
</message>
<message>
<source>An expression is empty.</source>
<translation>有表达式为空。</translation>
</message>
<message>
<source>An operator must come here. Put a name with spaces in single quotes.</source>
<translation>此处应有运算符。含空格的名称请放在单引号内。</translation>
</message>
<message>
<source>An operator or '{word}' must come here.</source>
<translation>此处应有运算符或“{word}”。</translation>
</message>
<message>
<source>An optional third share, for choosing between models.</source>
<translation>可选的第三部分，用于在模型之间做选择。</translation>
</message>
<message>
<source>An outlier is 3 standard deviations from the mean, and an extreme 5. Or they are 1.5 and 3 interquartile ranges beyond the quartiles.</source>
<translation>偏离均值 3 个标准差为离群值，5 个为极值；或者，超出四分位数 1.5 倍四分位距为离群值，3 倍为极值。</translation>
</message>
<message>
<source>Analysis</source>
<translation>分析</translation>
</message>
<message>
<source>Anti</source>
<translation>反连接</translation>
</message>
<message>
<source>Append</source>
<translation>追加</translation>
</message>
<message>
<source>Arrange</source>
<translation>自动排列</translation>
</message>
<message>
<source>As in: Age &gt; 30 and Region = "North".</source>
<translation>例如：Age &gt; 30 and Region = "North"。</translation>
</message>
<message>
<source>As in: Na / K.</source>
<translation>例如：Na / K。</translation>
</message>
<message>
<source>As postgresql://user@host/name, without the password; or an SQLite file.</source>
<translation>形如 postgresql://user@host/name，不含密码；也可以是 SQLite 文件。</translation>
</message>
<message>
<source>As the system</source>
<translation>跟随系统</translation>
</message>
<message>
<source>At {place} ({excerpt}):</source>
<translation>{place}（{excerpt}）：</translation>
</message>
<message>
<source>Auto Classifier</source>
<translation>自动分类器</translation>
</message>
<message>
<source>Automatic</source>
<translation>自动</translation>
</message>
<message>
<source>Automatic is AUC for a flag, and otherwise accuracy.</source>
<translation>选“自动”时，标志目标用 AUC，其他目标用准确率。</translation>
</message>
<message>
<source>Automatic is by confidence for C5.0, by cost-complexity for CART unless it is bagged, and none for ID3. Reduced error uses the validation partition, or else a held-back third.</source>
<translation>选“自动”时，C5.0 按置信度剪枝，CART 按代价复杂度剪枝（使用 Bagging 时除外），ID3 不剪枝。“降低错误”剪枝使用验证分区；没有验证分区时，留出三分之一的记录。</translation>
</message>
<message>
<source>Automatic predicts a number if the target is continuous, and otherwise a class.</source>
<translation>选“自动”时，目标为连续字段则预测数值，否则预测类别。</translation>
</message>
<message>
<source>Bag voting</source>
<translation>Bagging 投票方式</translation>
</message>
<message>
<source>Bags</source>
<translation>Bagging 模型数</translation>
</message>
<message>
<source>Balance</source>
<translation>平衡</translation>
</message>
<message>
<source>Balance node</source>
<translation>平衡节点</translation>
</message>
<message>
<source>Balanced</source>
<translation>已平衡</translation>
</message>
<message>
<source>Band</source>
<translation>分段</translation>
</message>
<message>
<source>Bands by the chance of '{value}': {partition}</source>
<translation>按“{value}”的概率分段：{partition}</translation>
</message>
<message>
<source>Baseline</source>
<translation>基线</translation>
</message>
<message>
<source>Below</source>
<translation>终点（不含）</translation>
</message>
<message>
<source>Best</source>
<translation>最佳</translation>
</message>
<message>
<source>Best cut</source>
<translation>最佳切分点</translation>
</message>
<message>
<source>Best line</source>
<translation>最佳线</translation>
</message>
<message>
<source>Bin</source>
<translation>箱</translation>
</message>
<message>
<source>Bin for missing values</source>
<translation>缺失值单独成箱</translation>
</message>
<message>
<source>Bin it first, or choose another field.</source>
<translation>请先对其分箱，或选择其他字段。</translation>
</message>
<message>
<source>Binned naive Bayes</source>
<translation>分箱朴素贝叶斯</translation>
</message>
<message>
<source>Binning</source>
<translation>分箱</translation>
</message>
<message>
<source>Binning, then naive Bayes</source>
<translation>先分箱，再用朴素贝叶斯</translation>
</message>
<message>
<source>Binomial</source>
<translation>二项分布</translation>
</message>
<message>
<source>Bins</source>
<translation>箱数</translation>
</message>
<message>
<source>Bins to start from</source>
<translation>初始箱数</translation>
</message>
<message>
<source>Boosted C5.0</source>
<translation>Boosting C5.0</translation>
</message>
<message>
<source>Boosted CART</source>
<translation>Boosting CART</translation>
</message>
<message>
<source>Boosting stopped early, because a trial was perfect or of no use. Members kept: {count}.</source>
<translation>某一轮已完全正确或不起作用，Boosting 提前停止。保留的成员数：{count}。</translation>
</message>
<message>
<source>Boosting trials</source>
<translation>Boosting 轮数</translation>
</message>
<message>
<source>Both branches of a split must have this many records.</source>
<translation>分裂后两个分支的记录数都须达到此值。</translation>
</message>
<message>
<source>Both inputs have {names}, so the later one's got a number.</source>
<translation>两个输入都有 {names}，因此为后一个输入的同名字段加了编号。</translation>
</message>
<message>
<source>Branch</source>
<translation>分支</translation>
</message>
<message>
<source>Break down by</source>
<translation>细分字段</translation>
</message>
<message>
<source>Browse...</source>
<translation>浏览…</translation>
</message>
<message>
<source>Builders with the same seed and records are judged on the same folds.</source>
<translation>随机种子和记录都相同的建模节点，评估时的分折也相同。</translation>
</message>
<message>
<source>By actual class, then by predicted class. An error that is not listed costs 1.</source>
<translation>先按实际类别、再按预测类别列出。未列出的错误，成本为 1。</translation>
</message>
<message>
<source>By actual class, then by predicted class; an error that is not listed costs 1. By default, those of the first model that has any.</source>
<translation>先按实际类别、再按预测类别列出；未列出的错误，成本为 1。默认采用第一个设有成本的模型的设置。</translation>
</message>
<message>
<source>By date</source>
<translation>按日期</translation>
</message>
<message>
<source>By default, all continuous fields.</source>
<translation>默认为所有连续字段。</translation>
</message>
<message>
<source>By default, all.</source>
<translation>默认为全部。</translation>
</message>
<message>
<source>By key</source>
<translation>按键字段</translation>
</message>
<message>
<source>By taking</source>
<translation>选取比例</translation>
</message>
<message>
<source>By {name}</source>
<translation>按 {name} 细分</translation>
</message>
<message>
<source>C4.5 Files</source>
<translation>C4.5 文件</translation>
</message>
<message>
<source>C5.0</source>
<translation>C5.0</translation>
</message>
<message>
<source>C5.0 forest</source>
<translation>C5.0 森林</translation>
</message>
<message>
<source>C5.0 rules</source>
<translation>C5.0 规则集</translation>
</message>
<message>
<source>C5.0 tree</source>
<translation>C5.0 决策树</translation>
</message>
<message>
<source>CART</source>
<translation>CART</translation>
</message>
<message>
<source>CART tree</source>
<translation>CART 决策树</translation>
</message>
<message>
<source>Called {value}</source>
<translation>预测为 {value}</translation>
</message>
<message>
<source>Candidate</source>
<translation>候选模型</translation>
</message>
<message>
<source>Candidate cuts of {subject}</source>
<translation>{subject} 的候选切分点</translation>
</message>
<message>
<source>Candidates</source>
<translation>候选模型</translation>
</message>
<message>
<source>Cannot make the folder '{path}': {reason}.</source>
<translation>无法创建文件夹“{path}”：{reason}。</translation>
</message>
<message>
<source>Cannot read '{path}': {reason}.</source>
<translation>无法读取“{path}”：{reason}。</translation>
</message>
<message>
<source>Cannot write '{path}': {reason}.</source>
<translation>无法写入“{path}”：{reason}。</translation>
</message>
<message>
<source>Cannot write in the temporary folder '{path}': {reason}.</source>
<translation>无法写入临时文件夹“{path}”：{reason}。</translation>
</message>
<message>
<source>Cannot write the output: {reason}.</source>
<translation>无法写出结果：{reason}。</translation>
</message>
<message>
<source>Cells given an apostrophe, so as not to be formulas: {count:,}.</source>
<translation>为避免被当作公式而加上撇号的单元格数：{count:,}。</translation>
</message>
<message>
<source>Change settings</source>
<translation>更改设置</translation>
</message>
<message>
<source>Change the formula, or fill it in a node of its own. Text goes in double quotes.</source>
<translation>请修改公式，或另用一个节点单独填充该字段。文本须放在双引号内。</translation>
</message>
<message>
<source>Change the shares or the date, or divide by a field with more values.</source>
<translation>请调整比例或日期，或改用取值更多的字段来划分。</translation>
</message>
<message>
<source>Chart</source>
<translation>图表</translation>
</message>
<message>
<source>Check its format and its ending. If it is old, name its 'encoding'.</source>
<translation>请检查文件的格式和扩展名。如果是旧文件，请用 'encoding' 指定编码。</translation>
</message>
<message>
<source>Check that it is a file that you may open.</source>
<translation>请确认它是文件，且您有权打开。</translation>
</message>
<message>
<source>Check that it is an ARFF file.</source>
<translation>请确认它是 ARFF 文件。</translation>
</message>
<message>
<source>Check that it is running, and write its address as tcp://host:8786.</source>
<translation>请确认它正在运行，并把地址写成 tcp://host:8786 的形式。</translation>
</message>
<message>
<source>Check that it is the field that the model learned.</source>
<translation>请确认它就是模型训练时所用的字段。</translation>
</message>
<message>
<source>Check that it is whole, and of that format.</source>
<translation>请确认文件完整，且确为该格式。</translation>
</message>
<message>
<source>Check that the folder exists and has room, and that no program has the file open.</source>
<translation>请确认文件夹存在且空间充足，并且该文件未被其他程序打开。</translation>
</message>
<message>
<source>Check that the folder has room, or choose another format.</source>
<translation>请确认文件夹空间充足，或选择其他格式。</translation>
</message>
<message>
<source>Check that the scheduler runs, and that its workers have enough memory.</source>
<translation>请确认调度器正在运行，且各工作进程有足够的内存。</translation>
</message>
<message>
<source>Check that there is room where it goes.</source>
<translation>请确认输出位置有足够的空间。</translation>
</message>
<message>
<source>Check that this is a stream file.</source>
<translation>请确认这是数据流文件。</translation>
</message>
<message>
<source>Check the address, the password, and the table or query.</source>
<translation>请检查地址、密码以及数据表或查询。</translation>
</message>
<message>
<source>Check the commas, quotes and brackets there.</source>
<translation>请检查该处的逗号、引号和括号。</translation>
</message>
<message>
<source>Check the data and the partition.</source>
<translation>请检查数据和分区。</translation>
</message>
<message>
<source>Check the data, the partition and the weights.</source>
<translation>请检查数据、分区和权重。</translation>
</message>
<message>
<source>Check the table, and that the folder can be written and has room.</source>
<translation>请检查该表，并确认文件夹可写且有足够的空间。</translation>
</message>
<message>
<source>Chi-square</source>
<translation>卡方</translation>
</message>
<message>
<source>ChiMerge</source>
<translation>ChiMerge</translation>
</message>
<message>
<source>ChiMerge joins categories unless their classes differ at this level.</source>
<translation>除非目标类别的分布在此水平上差异显著，否则 ChiMerge 会将字段的取值合并。</translation>
</message>
<message>
<source>Choose UTF-8.</source>
<translation>请选择 UTF-8。</translation>
</message>
<message>
<source>Choose a file</source>
<translation>选择文件</translation>
</message>
<message>
<source>Choose a folder</source>
<translation>选择文件夹</translation>
</message>
<message>
<source>Choose another field, or correct its values.</source>
<translation>请选择其他字段，或更正其取值。</translation>
</message>
<message>
<source>Choose another field, or use a Distribution.</source>
<translation>请选择其他字段，或改用“分布图”节点。</translation>
</message>
<message>
<source>Choose another path.</source>
<translation>请选择其他路径。</translation>
</message>
<message>
<source>Choose another sheet or range.</source>
<translation>请选择其他工作表或范围。</translation>
</message>
<message>
<source>Choose another.</source>
<translation>请另选一个。</translation>
</message>
<message>
<source>Choose files with the same fields, or join them with Append.</source>
<translation>请选择字段相同的文件，或用“追加”节点合并它们。</translation>
</message>
<message>
<source>Choose from {names}.</source>
<translation>请从 {names} 中选择。</translation>
</message>
<message>
<source>Choose keys or fields.</source>
<translation>请选择键或字段。</translation>
</message>
<message>
<source>Choose one in its settings.</source>
<translation>请在其设置中选择一个。</translation>
</message>
<message>
<source>Choose one of those as its 'target'.</source>
<translation>请从中选择一个作为它的 'target'。</translation>
</message>
<message>
<source>Choose one with data, and skip no more lines than it has.</source>
<translation>请选择有数据的文件，且跳过的行数不要超过其总行数。</translation>
</message>
<message>
<source>Choose one, in the setting '{name}'.</source>
<translation>请在“{name}”设置中选择一个。</translation>
</message>
<message>
<source>Choose one.</source>
<translation>请选择一个。</translation>
</message>
<message>
<source>Choose the fields, or name one.</source>
<translation>请选择要处理的字段，或直接写出字段名。</translation>
</message>
<message>
<source>Choose the fields.</source>
<translation>请选择字段。</translation>
</message>
<message>
<source>Choose those to fill.</source>
<translation>请选择要填充的字段。</translation>
</message>
<message>
<source>Choose those to make flags of.</source>
<translation>请选择要生成标志的字段。</translation>
</message>
<message>
<source>Choose those to reclassify.</source>
<translation>请选择要重新分类的字段。</translation>
</message>
<message>
<source>Class</source>
<translation>类别</translation>
</message>
<message>
<source>Classes</source>
<translation>类别</translation>
</message>
<message>
<source>Classes: {partition}</source>
<translation>各类别：{partition}</translation>
</message>
<message>
<source>Classification</source>
<translation>分类</translation>
</message>
<message>
<source>Click here to train with equal priors.</source>
<translation>点击此处，改用相等的先验概率训练。</translation>
</message>
<message>
<source>Close</source>
<translation>关闭</translation>
</message>
<message>
<source>Close it, and write a quote within a value as "".</source>
<translation>请闭合引号；值内部的引号请写成 ""。</translation>
</message>
<message>
<source>Close it.</source>
<translation>请补上闭合的引号。</translation>
</message>
<message>
<source>Colour by</source>
<translation>着色字段</translation>
</message>
<message>
<source>Colour by target</source>
<translation>按目标着色</translation>
</message>
<message>
<source>Colour each field's chart by the target, if there is one.</source>
<translation>如果有目标字段，则按目标为各字段的图表着色。</translation>
</message>
<message>
<source>Column shares</source>
<translation>列百分比</translation>
</message>
<message>
<source>Columns</source>
<translation>列</translation>
</message>
<message>
<source>Combines the predictions of the nuggets above it into one.

Link the nuggets one after another, and this below the last. They may be of any kinds, but must have one target.</source>
<translation>将上游各模型块的预测合成为一个预测。

请将各模型块依次串联，再把本节点接在最后一个之后。模型的种类不限，但目标必须相同。</translation>
</message>
<message>
<source>Comma</source>
<translation>逗号</translation>
</message>
<message>
<source>Comment</source>
<translation>注释</translation>
</message>
<message>
<source>Common</source>
<translation>共有</translation>
</message>
<message>
<source>Compare it with something, as with = or &gt;.</source>
<translation>请用 = 或 &gt; 等运算符将它与某个值比较。</translation>
</message>
<message>
<source>Compiling for this computer. That takes some seconds, this once.</source>
<translation>正在为本机编译，需要几秒钟，仅此一次。</translation>
</message>
<message>
<source>Complete</source>
<translation>完整率</translation>
</message>
<message>
<source>Complexity</source>
<translation>复杂度</translation>
</message>
<message>
<source>Condition</source>
<translation>条件</translation>
</message>
<message>
<source>Condition added</source>
<translation>新增条件</translation>
</message>
<message>
<source>Conditional</source>
<translation>条件式</translation>
</message>
<message>
<source>Conditions</source>
<translation>条件</translation>
</message>
<message>
<source>Confidence</source>
<translation>置信度</translation>
</message>
<message>
<source>Confidence (%)</source>
<translation>置信度（%）</translation>
</message>
<message>
<source>Confidence interval</source>
<translation>置信区间</translation>
</message>
<message>
<source>Confidence vote</source>
<translation>置信度加权投票</translation>
</message>
<message>
<source>Confusion matrix: {subject}</source>
<translation>混淆矩阵：{subject}</translation>
</message>
<message>
<source>Connect</source>
<translation>连接</translation>
</message>
<message>
<source>Connect a node to it.</source>
<translation>请为它连接一个上游节点。</translation>
</message>
<message>
<source>Connect it to a model's nugget.</source>
<translation>请将它连接到模型块。</translation>
</message>
<message>
<source>Contents</source>
<translation>目录</translation>
</message>
<message>
<source>Continuous</source>
<translation>连续</translation>
</message>
<message>
<source>Continuous for amounts, flag for two values, nominal or ordinal for categories.</source>
<translation>数量用“连续”，只有两个取值用“标志”，类别用“名义”或“有序”。</translation>
</message>
<message>
<source>Convert it with {name}, or put text in double quotes.</source>
<translation>请用 {name} 转换，或将文本放在双引号内。</translation>
</message>
<message>
<source>Convert one, as with to_string.</source>
<translation>请转换其中一个，例如用 to_string。</translation>
</message>
<message>
<source>Copy</source>
<translation>复制</translation>
</message>
<message>
<source>Correct</source>
<translation>正确数</translation>
</message>
<message>
<source>Correct it, or the field's declaration.</source>
<translation>请更正该值或该字段的声明。</translation>
</message>
<message>
<source>Correct that line, and quote any value that holds the separator.</source>
<translation>请更正该行，并为含有分隔符的值加上引号。</translation>
</message>
<message>
<source>Correct that line.</source>
<translation>请更正该行。</translation>
</message>
<message>
<source>Correct the path, or put the file there.</source>
<translation>请更正路径，或将文件放到该位置。</translation>
</message>
<message>
<source>Correct them, or declare them missing.</source>
<translation>请更正这些值，或将其声明为缺失值。</translation>
</message>
<message>
<source>Correct them, or give the field another role.</source>
<translation>请更正这些值，或为该字段指定其他角色。</translation>
</message>
<message>
<source>Correct those values, or leave their cells empty.</source>
<translation>请更正这些值，或将其单元格留空。</translation>
</message>
<message>
<source>Correlation</source>
<translation>相关系数</translation>
</message>
<message>
<source>Correlations</source>
<translation>相关性</translation>
</message>
<message>
<source>Cost</source>
<translation>成本</translation>
</message>
<message>
<source>Cost complexity</source>
<translation>代价复杂度</translation>
</message>
<message>
<source>Cost of a record</source>
<translation>每条记录的成本</translation>
</message>
<message>
<source>Cost of the cheapest class</source>
<translation>全判为最低成本类别的成本</translation>
</message>
<message>
<source>Cost-complexity sizes</source>
<translation>代价复杂度剪枝的各级规模</translation>
</message>
<message>
<source>Costs and priors are for classes, but '{name}' is a number.</source>
<translation>成本和先验概率只适用于类别，而“{name}”是数值。</translation>
</message>
<message>
<source>Costs or priors may then choose another class.</source>
<translation>之后，代价或先验概率可能会改选另一个类别。</translation>
</message>
<message>
<source>Count</source>
<translation>数量</translation>
</message>
<message>
<source>Count missing values</source>
<translation>计入缺失值</translation>
</message>
<message>
<source>Counts</source>
<translation>频数</translation>
</message>
<message>
<source>Counts the records for each pair of values of two fields, and tests their independence.</source>
<translation>统计两个字段每种取值组合的记录数，并检验二者是否独立。</translation>
</message>
<message>
<source>Covered</source>
<translation>覆盖数</translation>
</message>
<message>
<source>Cramér's V</source>
<translation>克莱姆 V 系数</translation>
</message>
<message>
<source>Create</source>
<translation>新建</translation>
</message>
<message>
<source>Criterion</source>
<translation>准则</translation>
</message>
<message>
<source>Cross-validate</source>
<translation>交叉验证</translation>
</message>
<message>
<source>Cross-validation on the training records</source>
<translation>训练记录上的交叉验证</translation>
</message>
<message>
<source>Cut</source>
<translation>切分点</translation>
</message>
<message>
<source>Cut a number where the gain is highest, or at the smallest of MDLP's cut points.</source>
<translation>在增益最高处切分数值，或在 MDLP 各切分点中最小的一个处切分。</translation>
</message>
<message>
<source>Cut at up to so many standard deviations on each side of the mean.</source>
<translation>在均值两侧各切分到这么多个标准差为止。</translation>
</message>
<message>
<source>Cut-off</source>
<translation>阈值</translation>
</message>
<message>
<source>Cuts</source>
<translation>切分点</translation>
</message>
<message>
<source>Cuts numbers into numbered bins, which models then use in their place.

The cuts are learned from the training records alone, whether Partition stands above or below, and are kept with the stream to be applied to new data.</source>
<translation>将数值切分到带编号的箱中，之后模型用分箱结果代替原字段。

无论“分区”节点在上游还是下游，切分点都只根据训练记录确定，并随数据流保存，以便用于新数据。</translation>
</message>
<message>
<source>Dark</source>
<translation>深色</translation>
</message>
<message>
<source>Data</source>
<translation>数据</translation>
</message>
<message>
<source>Data Audit</source>
<translation>数据审核</translation>
</message>
<message>
<source>Data files ({patterns});;All files (*)</source>
<translation>数据文件 ({patterns});;所有文件 (*)</translation>
</message>
<message>
<source>Database</source>
<translation>数据库</translation>
</message>
<message>
<source>Database Export</source>
<translation>数据库导出</translation>
</message>
<message>
<source>Date</source>
<translation>日期</translation>
</message>
<message>
<source>Date order</source>
<translation>日期顺序</translation>
</message>
<message>
<source>Day first</source>
<translation>日在前</translation>
</message>
<message>
<source>Decimal mark</source>
<translation>小数点符号</translation>
</message>
<message>
<source>Decision</source>
<translation>判定</translation>
</message>
<message>
<source>Default</source>
<translation>默认值</translation>
</message>
<message>
<source>Degrees of freedom</source>
<translation>自由度</translation>
</message>
<message>
<source>Delete</source>
<translation>删除</translation>
</message>
<message>
<source>Delete any stray cell far from the table, or save the sheet as a text file.</source>
<translation>请删除远离表格的零散单元格，或把工作表另存为文本文件。</translation>
</message>
<message>
<source>Depth</source>
<translation>深度</translation>
</message>
<message>
<source>Derive</source>
<translation>派生</translation>
</message>
<message>
<source>Derive as</source>
<translation>派生为</translation>
</message>
<message>
<source>Derive node, for the bins of {name}</source>
<translation>派生节点：{name} 的分箱</translation>
</message>
<message>
<source>Descending</source>
<translation>降序</translation>
</message>
<message>
<source>Describe a number by a normal density, or bin it by MDLP.</source>
<translation>用正态密度描述数值字段，或用 MDLP 对其分箱。</translation>
</message>
<message>
<source>Description</source>
<translation>说明</translation>
</message>
<message>
<source>Deviations</source>
<translation>标准差个数</translation>
</message>
<message>
<source>Diagram</source>
<translation>树图</translation>
</message>
<message>
<source>Did you mean '{name}'?</source>
<translation>您是否想用“{name}”？</translation>
</message>
<message>
<source>Discard</source>
<translation>丢弃</translation>
</message>
<message>
<source>Discard the changes</source>
<translation>放弃更改</translation>
</message>
<message>
<source>Disconnect</source>
<translation>断开连接</translation>
</message>
<message>
<source>Distinct</source>
<translation>去重</translation>
</message>
<message>
<source>Distribution</source>
<translation>分布图</translation>
</message>
<message>
<source>Distribution of {name}</source>
<translation>{name} 的分布</translation>
</message>
<message>
<source>Divide it among several nodes.</source>
<translation>请将其拆分到多个节点中。</translation>
</message>
<message>
<source>Divide it into several streams.</source>
<translation>请把它拆成几个数据流。</translation>
</message>
<message>
<source>Dividing by '{name}' leaves no record for {partition}.</source>
<translation>按“{name}”划分后，{partition} 中没有任何记录。</translation>
</message>
<message>
<source>Done in {time:.2f} s.</source>
<translation>已完成，用时 {time:.2f} 秒。</translation>
</message>
<message>
<source>Double-click, or Enter</source>
<translation>双击，或按 Enter</translation>
</message>
<message>
<source>Down to the score</source>
<translation>最低入选得分</translation>
</message>
<message>
<source>Drag from the small circle; or F2, the arrow keys and Enter</source>
<translation>从小圆圈拖出；或按 F2、方向键和 Enter</translation>
</message>
<message>
<source>Drag it there; or select both ends and add it</source>
<translation>把它拖到连接上；或选中两端后添加</translation>
</message>
<message>
<source>Drag with the middle button or Alt; Ctrl and the wheel</source>
<translation>用中键或按住 Alt 拖动；Ctrl 加滚轮</translation>
</message>
<message>
<source>Drag, or Ctrl and the arrow keys</source>
<translation>拖动，或按 Ctrl 加方向键</translation>
</message>
<message>
<source>Draw records at random, take the first ones, or take every nth.</source>
<translation>随机抽取记录、取最前面的记录，或每 n 条取一条。</translation>
</message>
<message>
<source>Draw values of this field, such as customers, each with all its records.</source>
<translation>按此字段的取值（如客户）抽样，抽中的取值保留其全部记录。</translation>
</message>
<message>
<source>Drawing...</source>
<translation>正在绘制…</translation>
</message>
<message>
<source>Draws a bar for each value of a field. Past 50 values, the rarer ones share a bar.</source>
<translation>为字段的每个取值画一个条形。取值超过 50 个时，较少见的取值合为一个条形。</translation>
</message>
<message>
<source>Draws a tree's training and testing error against its number of leaves.

It grows one tree to the full, and cuts it back a weakest link at a time. Where the testing error turns up while the training error still falls, the tree is learning noise. Link it below a Partition, as you would a modeling node.</source>
<translation>绘制决策树的训练误差和测试误差随叶节点数变化的曲线。

先让一棵树完全生长，再逐次剪去最弱的分支。当测试误差开始回升而训练误差仍在下降时，树学到的就是噪声。请像建模节点一样，将它接在“分区”节点的下游。</translation>
</message>
<message>
<source>Draws how many records fall in each range of a field.</source>
<translation>绘制字段在各区间内的记录数。</translation>
</message>
<message>
<source>Draws how well each model above it ranks the records: gains, lift, response, profit or ROC.

Each partition has its own panel. Records with the same score are taken together.</source>
<translation>绘图展示上游各模型对记录的排序效果：增益、提升度、响应率、利润或 ROC。

每个分区单独一幅图。得分相同的记录一并选取。</translation>
</message>
<message>
<source>Draws one field against another. Points in a category are spread a little, to be seen.</source>
<translation>绘制两个字段之间的关系。同一类别的点会略微散开，以便看清。</translation>
</message>
<message>
<source>Drift</source>
<translation>漂移</translation>
</message>
<message>
<source>Drop</source>
<translation>剔除</translation>
</message>
<message>
<source>Drop a data file here, or type the name of a node, or double-click one on the left. Drag from a node's small circle to link it to another.</source>
<translation>把数据文件拖到这里，或输入节点名称，或双击左侧的节点。从节点的小圆圈拖出即可连接到另一个节点。</translation>
</message>
<message>
<source>Drop the models' fields</source>
<translation>剔除各模型的字段</translation>
</message>
<message>
<source>Duplicate</source>
<translation>创建副本</translation>
</message>
<message>
<source>Duplicates found: {count:,}.</source>
<translation>发现的重复记录数：{count:,}。</translation>
</message>
<message>
<source>Each candidate was judged by cross-validation on training records. The nugget averages the probabilities of those that are used. Their figures are a little flattering, as winners' are: judge it by a testing partition, or cross-validate it.</source>
<translation>各候选模型均通过训练记录上的交叉验证来评估。模型块对所采用模型的概率取平均。这些模型是择优选出的，指标难免略偏乐观：请用测试分区评估该模型块，或对其做交叉验证。</translation>
</message>
<message>
<source>Each gets a flag for each of its values, named as in Region_North.</source>
<translation>为每个字段的每个取值各生成一个标志，名称形如 Region_North。</translation>
</message>
<message>
<source>Empty rows were passed over: {count:,}.</source>
<translation>已跳过的空行数：{count:,}。</translation>
</message>
<message>
<source>Encoding</source>
<translation>编码</translation>
</message>
<message>
<source>Encoding: {encoding}. Separator: {separator}. The data starts on line {line}.</source>
<translation>编码：{encoding}。分隔符：{separator}。数据从第 {line} 行开始。</translation>
</message>
<message>
<source>Ensemble</source>
<translation>集成</translation>
</message>
<message>
<source>Entropy</source>
<translation>熵</translation>
</message>
<message>
<source>Equal</source>
<translation>相等</translation>
</message>
<message>
<source>Equal count</source>
<translation>等频</translation>
</message>
<message>
<source>Error</source>
<translation>误差</translation>
</message>
<message>
<source>Error against size: {name}</source>
<translation>误差与树的规模：{name}</translation>
</message>
<message>
<source>Error estimate</source>
<translation>误差估计</translation>
</message>
<message>
<source>Error to stop at</source>
<translation>停止分裂的误差</translation>
</message>
<message>
<source>Error: {cause}</source>
<translation>错误：{cause}</translation>
</message>
<message>
<source>Errors that cost more than others</source>
<translation>代价不同的错误</translation>
</message>
<message>
<source>Estimate as a leaf</source>
<translation>作为叶节点的估计值</translation>
</message>
<message>
<source>Estimate as a subtree</source>
<translation>作为子树的估计值</translation>
</message>
<message>
<source>Evaluation</source>
<translation>评估图</translation>
</message>
<message>
<source>Evidence for {value}</source>
<translation>{value} 的证据权重</translation>
</message>
<message>
<source>Examples</source>
<translation>示例</translation>
</message>
<message>
<source>Excel</source>
<translation>Excel</translation>
</message>
<message>
<source>Excel Export</source>
<translation>Excel 导出</translation>
</message>
<message>
<source>Expected</source>
<translation>期望频数</translation>
</message>
<message>
<source>Expert settings</source>
<translation>专家设置</translation>
</message>
<message>
<source>Explain</source>
<translation>解释</translation>
</message>
<message>
<source>Export</source>
<translation>导出</translation>
</message>
<message>
<source>Export as image</source>
<translation>导出为图片</translation>
</message>
<message>
<source>Export for prepared fields (--prepared), or extract a scoring stream.</source>
<translation>请按已准备好的字段导出（--prepared），或提取评分数据流。</translation>
</message>
<message>
<source>Export it as PMML or SQL.</source>
<translation>请导出为 PMML 或 SQL。</translation>
</message>
<message>
<source>Export it as PMML, or extract a scoring stream.</source>
<translation>请导出为 PMML，或提取评分数据流。</translation>
</message>
<message>
<source>Export it in the exact form.</source>
<translation>请以精确形式导出。</translation>
</message>
<message>
<source>Export the model</source>
<translation>导出模型</translation>
</message>
<message>
<source>Export to a text or Parquet file instead.</source>
<translation>请改为导出到文本文件或 Parquet 文件。</translation>
</message>
<message>
<source>Expression</source>
<translation>表达式</translation>
</message>
<message>
<source>Extract a scoring stream</source>
<translation>提取评分数据流</translation>
</message>
<message>
<source>Extract a scoring stream instead.</source>
<translation>请改为提取评分数据流。</translation>
</message>
<message>
<source>Extremes</source>
<translation>极值</translation>
</message>
<message>
<source>F1</source>
<translation>F1</translation>
</message>
<message>
<source>Factor</source>
<translation>因子</translation>
</message>
<message>
<source>Factors</source>
<translation>因子</translation>
</message>
<message>
<source>False positive rate</source>
<translation>假正例率</translation>
</message>
<message>
<source>False value</source>
<translation>假值</translation>
</message>
<message>
<source>Faulty</source>
<translation>有错误</translation>
</message>
<message>
<source>Feed the DataFrame to a source's id.</source>
<translation>请把 DataFrame 交给某个数据源的 id。</translation>
</message>
<message>
<source>Fewest bins</source>
<translation>最少箱数</translation>
</message>
<message>
<source>Field</source>
<translation>字段</translation>
</message>
<message>
<source>Field Ops</source>
<translation>字段操作</translation>
</message>
<message>
<source>Field Ranking</source>
<translation>字段排名</translation>
</message>
<message>
<source>Field name</source>
<translation>字段名</translation>
</message>
<message>
<source>Fields</source>
<translation>字段</translation>
</message>
<message>
<source>Fields per split</source>
<translation>每次分裂的字段数</translation>
</message>
<message>
<source>Fields to read as numbers, even if they have leading zeros or no value at all.</source>
<translation>要按数值读取的字段，即使带有前导零或完全没有值。</translation>
</message>
<message>
<source>Fields to read as text, even if they look like numbers or dates.</source>
<translation>要按文本读取的字段，即使看起来像数字或日期。</translation>
</message>
<message>
<source>Fields to sort by, most significant first.</source>
<translation>排序所依据的字段，主要的排在前面。</translation>
</message>
<message>
<source>File</source>
<translation>文件</translation>
</message>
<message>
<source>Filler</source>
<translation>填充</translation>
</message>
<message>
<source>Fills</source>
<translation>填充值</translation>
</message>
<message>
<source>Filter</source>
<translation>过滤</translation>
</message>
<message>
<source>Filter node, for the fields used</source>
<translation>过滤节点：用到的字段</translation>
</message>
<message>
<source>Filter node, for the selection</source>
<translation>过滤节点：所选内容</translation>
</message>
<message>
<source>Find a node</source>
<translation>查找节点</translation>
</message>
<message>
<source>First</source>
<translation>第一个</translation>
</message>
<message>
<source>First hit</source>
<translation>首条命中</translation>
</message>
<message>
<source>First input</source>
<translation>第一个输入</translation>
</message>
<message>
<source>First leave out the fields that do a trial tree no good.</source>
<translation>先排除对试建的树没有帮助的字段。</translation>
</message>
<message>
<source>First line has names</source>
<translation>首行为字段名</translation>
</message>
<message>
<source>First wins</source>
<translation>第一个胜出</translation>
</message>
<message>
<source>Fit</source>
<translation>适应窗口</translation>
</message>
<message>
<source>Fixed width</source>
<translation>等宽</translation>
</message>
<message>
<source>Flag</source>
<translation>标志</translation>
</message>
<message>
<source>Flags</source>
<translation>标志</translation>
</message>
<message>
<source>FlowStudio ended while these had unsaved changes: {names}.</source>
<translation>FlowStudio 退出时，以下数据流有未保存的更改：{names}。</translation>
</message>
<message>
<source>FlowStudio {version}

Visual data mining. Open source, under the BSD licence.</source>
<translation>FlowStudio {version}

可视化数据挖掘。开源软件，采用 BSD 许可证。</translation>
</message>
<message>
<source>FlowStudio's model of '{target}', trained at {time} on {count:,} records.</source>
<translation>FlowStudio 的“{target}”模型，于 {time} 用 {count:,} 条记录训练。</translation>
</message>
<message>
<source>Fold</source>
<translation>折</translation>
</message>
<message>
<source>Fold seed</source>
<translation>分折随机种子</translation>
</message>
<message>
<source>Folds</source>
<translation>折数</translation>
</message>
<message>
<source>Folds would be judged by {names}, from a model that may have seen their records.</source>
<translation>各折的评估会用到 {names}，而生成它的模型可能已见过这些折的记录。</translation>
</message>
<message>
<source>For a flag, also show the confusion matrix of calling true every propensity from this up.</source>
<translation>对于标志目标，另显示将倾向得分不低于此值的记录判为真时的混淆矩阵。</translation>
</message>
<message>
<source>For a flag, into how many equal groups to cut the records by their propensity.</source>
<translation>对于标志目标，按倾向得分将记录等分为多少组。</translation>
</message>
<message>
<source>For an old file that does not say how its text is encoded.</source>
<translation>用于未注明文本编码的旧文件。</translation>
</message>
<message>
<source>For cost-complexity, take the smallest tree within one standard error of the best.</source>
<translation>代价复杂度剪枝时，在与最佳结果相差不超过一个标准误的树中取最小的一棵。</translation>
</message>
<message>
<source>For cost-complexity. From 100,000 records, a held-back third is used instead.</source>
<translation>用于代价复杂度剪枝。记录达到 100,000 条时，改为留出三分之一的记录。</translation>
</message>
<message>
<source>For each of</source>
<translation>应用于各字段</translation>
</message>
<message>
<source>For folds, held-back records, bags and winnowing.</source>
<translation>用于分折、留出记录、Bagging 和字段筛选。</translation>
</message>
<message>
<source>For the folds that rank, and for the candidates' own draws.</source>
<translation>用于排名时的分折，以及各候选模型自身的随机抽取。</translation>
</message>
<message>
<source>For up to 200 training records, keep each step and its scores, to be shown with the model.</source>
<translation>训练记录不超过 200 条时，保留每个步骤及其得分，随模型一起显示。</translation>
</message>
<message>
<source>Forest of C5.0 trees</source>
<translation>C5.0 决策树森林</translation>
</message>
<message>
<source>Format</source>
<translation>格式</translation>
</message>
<message>
<source>Formula</source>
<translation>公式</translation>
</message>
<message>
<source>From</source>
<translation>起点</translation>
</message>
<message>
<source>From the source's first {count:,} records.</source>
<translation>来自数据源的前 {count:,} 条记录。</translation>
</message>
<message>
<source>Functions</source>
<translation>函数</translation>
</message>
<message>
<source>Further results, each of one field.</source>
<translation>其他汇总结果，每项针对一个字段。</translation>
</message>
<message>
<source>Gain</source>
<translation>增益</translation>
</message>
<message>
<source>Gain favours fields with many values; gain ratio does not. Chi-square ranks by p.</source>
<translation>增益偏向取值多的字段，增益率则不会。卡方按 p 值排名。</translation>
</message>
<message>
<source>Gain needed</source>
<translation>所需增益</translation>
</message>
<message>
<source>Gain ratio</source>
<translation>增益率</translation>
</message>
<message>
<source>Gains</source>
<translation>增益</translation>
</message>
<message>
<source>Gaps</source>
<translation>缺失值</translation>
</message>
<message>
<source>Gaps filled in {names}: {count:,}.</source>
<translation>{names} 中已填充的缺失值个数：{count:,}。</translation>
</message>
<message>
<source>Generate</source>
<translation>生成</translation>
</message>
<message>
<source>Gini</source>
<translation>基尼系数</translation>
</message>
<message>
<source>Give a 'table' or a 'query'.</source>
<translation>请指定 'table' 或 'query'。</translation>
</message>
<message>
<source>Give a table or a query, not both.</source>
<translation>数据表和查询只能指定其一。</translation>
</message>
<message>
<source>Give a text, a number, or true or false.</source>
<translation>请给出文本、数字，或 true、false。</translation>
</message>
<message>
<source>Give a value that JSON can hold.</source>
<translation>请给出 JSON 能表示的值。</translation>
</message>
<message>
<source>Give as many keys of later inputs as keys.</source>
<translation>后续输入的键须与键的个数相同。</translation>
</message>
<message>
<source>Give each its own.</source>
<translation>请为每个节点指定不同的 id。</translation>
</message>
<message>
<source>Give each parameter a name of its own.</source>
<translation>请为每个参数取一个不同的名称。</translation>
</message>
<message>
<source>Give each partition the same mix of the target's values.</source>
<translation>使各分区中目标取值的构成比例相同。</translation>
</message>
<message>
<source>Give it a measurement level in a Type node.</source>
<translation>请在“类型”节点中为其指定测量级别。</translation>
</message>
<message>
<source>Give it a pandas DataFrame.</source>
<translation>请给它一个 pandas DataFrame。</translation>
</message>
<message>
<source>Give it one.</source>
<translation>请为它命名。</translation>
</message>
<message>
<source>Give it the source's fields.</source>
<translation>请让它包含数据源的字段。</translation>
</message>
<message>
<source>Give it to a function such as member or sum_n.</source>
<translation>请将它传给 member 或 sum_n 之类的函数。</translation>
</message>
<message>
<source>Give numbers as numbers, and dates as dates or as ISO 8601 text.</source>
<translation>数字请以数值给出，日期请以日期或 ISO 8601 文本给出。</translation>
</message>
<message>
<source>Give one weight for each row, and not all zero.</source>
<translation>请为每行指定一个权重，且不能全为零。</translation>
</message>
<message>
<source>Give the name of an environment variable, and not the password itself.</source>
<translation>请填写环境变量的名称，而不是密码本身。</translation>
</message>
<message>
<source>Give the new field another name.</source>
<translation>请为新字段另取一个名称。</translation>
</message>
<message>
<source>Give them a row or a column, in the test too.</source>
<translation>让缺失值单独占一行或一列，并参与检验。</translation>
</message>
<message>
<source>Gives a first look at every field: its statistics, gaps and outliers, and a small chart.</source>
<translation>初步查看每个字段：统计量、缺失值、离群值，以及一幅小图。</translation>
</message>
<message>
<source>Gives categories new values, as to join several into one.</source>
<translation>为类别指定新值，例如将几个类别合为一个。</translation>
</message>
<message>
<source>Global pruning</source>
<translation>全局剪枝</translation>
</message>
<message>
<source>Go to another node</source>
<translation>转到另一个节点</translation>
</message>
<message>
<source>Graphs</source>
<translation>图形</translation>
</message>
<message>
<source>Greatest profit</source>
<translation>最大利润</translation>
</message>
<message>
<source>Group categories</source>
<translation>类别分组</translation>
</message>
<message>
<source>Group them into at most {most:,}, or choose another target.</source>
<translation>请将其归并为不超过 {most:,} 类，或选择其他目标。</translation>
</message>
<message>
<source>Grouping</source>
<translation>分组方式</translation>
</message>
<message>
<source>Guard formulas</source>
<translation>防止公式执行</translation>
</message>
<message>
<source>Have the source keep it as text, and train the model again.</source>
<translation>请让数据源把它读作文本，再重新训练模型。</translation>
</message>
<message>
<source>Help on the node</source>
<translation>节点帮助</translation>
</message>
<message>
<source>Higher gives a smaller tree. 75 is a confidence factor of 0.25.</source>
<translation>值越大，树越小。75 相当于置信因子 0.25。</translation>
</message>
<message>
<source>Highest confidence</source>
<translation>最高置信度</translation>
</message>
<message>
<source>Histogram</source>
<translation>直方图</translation>
</message>
<message>
<source>Histogram of {name}</source>
<translation>{name} 的直方图</translation>
</message>
<message>
<source>Hit</source>
<translation>命中值</translation>
</message>
<message>
<source>Hits among the records taken</source>
<translation>所选记录的命中率</translation>
</message>
<message>
<source>Holds a small table in the stream itself, typed in or pasted from a spreadsheet.</source>
<translation>在数据流中直接保存一张小表，可手动输入，也可从电子表格粘贴。</translation>
</message>
<message>
<source>How bags combine their classes. Numbers are averaged.</source>
<translation>Bagging 各模型预测的类别如何合成。数值则取平均。</translation>
</message>
<message>
<source>How categories are grouped.</source>
<translation>对类别进行分组的方式。</translation>
</message>
<message>
<source>How common each class is taken to be. Equal priors help a rare class to be predicted.</source>
<translation>假定各类别有多常见。相等的先验概率有助于预测出稀有类别。</translation>
</message>
<message>
<source>How many bins to make. Equal values stay together, so there may be fewer.</source>
<translation>要分成多少箱。相同的值归入同一箱，因此实际箱数可能较少。</translation>
</message>
<message>
<source>How many folds the candidates are ranked by.</source>
<translation>为候选模型排名时使用的折数。</translation>
</message>
<message>
<source>How many folds to cross-validate by.</source>
<translation>交叉验证的折数。</translation>
</message>
<message>
<source>How many lines stand above the table.</source>
<translation>表格上方有多少行。</translation>
</message>
<message>
<source>How many of the best the nugget averages.</source>
<translation>模型块对排名前几位的模型取平均。</translation>
</message>
<message>
<source>How many other tests a split keeps, to place records that lack its value.</source>
<translation>每次分裂保留多少个替代条件，用于分配缺少该字段值的记录。</translation>
</message>
<message>
<source>How many splits a path may have. By default, any number.</source>
<translation>一条路径上最多可分裂几次。默认不限。</translation>
</message>
<message>
<source>How many to take, instead of a share.</source>
<translation>抽取的数量，用以代替比例。</translation>
</message>
<message>
<source>How much more a record of each class counts; 1 if it is not listed. With none listed, the classes are made equal.</source>
<translation>各类别的一条记录按多少倍计；未列出的类别按 1 计。若全未列出，则使各类别的分量相等。</translation>
</message>
<message>
<source>How the file's text is encoded.</source>
<translation>文件的文本编码。</translation>
</message>
<message>
<source>How the files' text is encoded.</source>
<translation>这些文件的文本编码。</translation>
</message>
<message>
<source>How to read a date such as 03/04/2025.</source>
<translation>如何解读 03/04/2025 这样的日期。</translation>
</message>
<message>
<source>ID3</source>
<translation>ID3</translation>
</message>
<message>
<source>If any are listed, remove every other field.</source>
<translation>只要列出了字段，就移除其余所有字段。</translation>
</message>
<message>
<source>If it is a stream, keep fewer or smaller models in it.</source>
<translation>如果它是数据流，请在其中保留更少或更小的模型。</translation>
</message>
<message>
<source>If it is a text file, use the Text File node.</source>
<translation>如果是文本文件，请使用“文本文件”节点。</translation>
</message>
<message>
<source>If it is, name its encoding in the setting 'encoding'.</source>
<translation>如果确是文本，请在 'encoding' 设置中指定其编码。</translation>
</message>
<message>
<source>If the table exists: stop, add to it, or drop it and make it anew.</source>
<translation>数据表已存在时：停止、向其追加，或删除后重建。</translation>
</message>
<message>
<source>Image file</source>
<translation>图片文件</translation>
</message>
<message>
<source>Importance</source>
<translation>重要性</translation>
</message>
<message>
<source>Impurity after</source>
<translation>切分后的不纯度</translation>
</message>
<message>
<source>In '{name}', '{text}' could have decimals or thousands.</source>
<translation>“{name}”中的“{text}”既可能带小数点，也可能带千位分隔符。</translation>
</message>
<message>
<source>In '{name}', '{text}' is read as {value}.</source>
<translation>“{name}”中的“{text}”已读作 {value}。</translation>
</message>
<message>
<source>In '{name}', the date '{text}' is ambiguous.</source>
<translation>“{name}”中的日期“{text}”有歧义。</translation>
</message>
<message>
<source>In '{name}', {texts} is read as missing ({count:,} cells).</source>
<translation>“{name}”中的 {texts} 已按缺失值读取（{count:,} 个单元格）。</translation>
</message>
<message>
<source>In a Type node above it, give one field the role 'target'.</source>
<translation>请在上游的“类型”节点中，将一个字段的角色设为“目标”（'target'）。</translation>
</message>
<message>
<source>In a Type node, leave that role to one of them.</source>
<translation>请在“类型”节点中，只为其中一个字段保留该角色。</translation>
</message>
<message>
<source>In a confidence vote, each model's confidence counts for the class that it predicts. Mean propensity needs a flag, or each nugget's probabilities. Numbers are always averaged.</source>
<translation>置信度加权投票时，各模型的置信度计入它所预测的类别。“平均倾向得分”要求目标为标志，或各模型块都输出概率。数值一律取平均。</translation>
</message>
<message>
<source>In a stream file</source>
<translation>在数据流文件中</translation>
</message>
<message>
<source>In the first input</source>
<translation>第一个输入中的字段</translation>
</message>
<message>
<source>In the later inputs</source>
<translation>后续输入中的字段</translation>
</message>
<message>
<source>Include</source>
<translation>包含</translation>
</message>
<message>
<source>Information value: {value:.4f}</source>
<translation>信息值（IV）：{value:.4f}</translation>
</message>
<message>
<source>Inner</source>
<translation>内连接</translation>
</message>
<message>
<source>Input</source>
<translation>输入</translation>
</message>
<message>
<source>Input field</source>
<translation>输入来源字段</translation>
</message>
<message>
<source>Inputs</source>
<translation>输入</translation>
</message>
<message>
<source>Inputs ignored for having no value: {names}.</source>
<translation>因没有任何值而忽略的输入：{names}。</translation>
</message>
<message>
<source>Inputs left out, because the target is made from them: {names}.</source>
<translation>目标由这些字段生成，因此它们不作为输入：{names}。</translation>
</message>
<message>
<source>Inputs left out, for being made from the target: {names}.</source>
<translation>因派生自目标而排除的输入：{names}。</translation>
</message>
<message>
<source>Inputs used</source>
<translation>用到的输入</translation>
</message>
<message>
<source>Insert a field, a value or a function</source>
<translation>插入字段、取值或函数</translation>
</message>
<message>
<source>Install FlowStudio with its extra 'dask'.</source>
<translation>请在安装 FlowStudio 时加上可选依赖“dask”。</translation>
</message>
<message>
<source>Install it with pip.</source>
<translation>请用 pip 安装。</translation>
</message>
<message>
<source>Install the same packages there as here.</source>
<translation>请在那里安装与本机相同的软件包。</translation>
</message>
<message>
<source>Integer</source>
<translation>整数</translation>
</message>
<message>
<source>Interrupted.</source>
<translation>已中断。</translation>
</message>
<message>
<source>Is {value}</source>
<translation>实际为 {value}</translation>
</message>
<message>
<source>It cannot have {learners} learn again for each fold, because '{name}' changes the rows in between.</source>
<translation>无法让 {learners} 在每一折重新学习，因为中间的“{name}”改变了数据行。</translation>
</message>
<message>
<source>It cannot tell which rows '{partition}' will keep for testing, because {names} changes the rows in between.</source>
<translation>无法确定“{partition}”会留出哪些行用于测试，因为中间的 {names} 改变了数据行。</translation>
</message>
<message>
<source>It failed unexpectedly ({kind}: {reason}).</source>
<translation>发生意外错误（{kind}：{reason}）。</translation>
</message>
<message>
<source>It gives no prediction where a value that it needs is missing.</source>
<translation>所需的值缺失时，它不给出预测。</translation>
</message>
<message>
<source>It has none at all.</source>
<translation>其中一个也没有。</translation>
</message>
<message>
<source>It has none at all: use --set NODE.SETTING=VALUE.</source>
<translation>它没有任何参数：请使用 --set NODE.SETTING=VALUE。</translation>
</message>
<message>
<source>It has not been read yet.</source>
<translation>尚未读取。</translation>
</message>
<message>
<source>It has not been trained.</source>
<translation>它尚未训练。</translation>
</message>
<message>
<source>It has several nuggets: {names}.</source>
<translation>它有多个模型块：{names}。</translation>
</message>
<message>
<source>It has too few inputs.</source>
<translation>它的输入太少。</translation>
</message>
<message>
<source>It has {count:,} bytes, and a stream may have {most:,}.</source>
<translation>它有 {count:,} 字节，而数据流最多只能有 {most:,} 字节。</translation>
</message>
<message>
<source>It has {count} inputs, but takes {most}.</source>
<translation>它有 {count} 个输入，但最多只接受 {most} 个。</translation>
</message>
<message>
<source>It holds no model.</source>
<translation>其中没有模型。</translation>
</message>
<message>
<source>It holds the model alone, without the nodes above the nugget.</source>
<translation>只包含模型本身，不含模型块上游的节点。</translation>
</message>
<message>
<source>It is being read.</source>
<translation>正在读取。</translation>
</message>
<message>
<source>It is neither a nugget nor a modeling node.</source>
<translation>它既不是模型块，也不是建模节点。</translation>
</message>
<message>
<source>It is no source.</source>
<translation>它不是数据源。</translation>
</message>
<message>
<source>It is read whole, because '{id}' needs all its records at once.</source>
<translation>数据被整体读入，因为“{id}”需要同时得到全部记录。</translation>
</message>
<message>
<source>It learned at {time} from {count:,} records of {sources}.</source>
<translation>它于 {time} 从 {sources} 的 {count:,} 条记录中学得。</translation>
</message>
<message>
<source>It learned at {time} from {count:,} records.</source>
<translation>它于 {time} 从 {count:,} 条记录中学得。</translation>
</message>
<message>
<source>It may have kept all the records or none. Look before you run again.</source>
<translation>数据库可能保留了全部记录，也可能一条都没有保留。请先查看，再重新运行。</translation>
</message>
<message>
<source>It must be a list, in [ ].</source>
<translation>必须是用 [ ] 括起的列表。</translation>
</message>
<message>
<source>It must be a number.</source>
<translation>必须是数值。</translation>
</message>
<message>
<source>It must be a whole number.</source>
<translation>必须是整数。</translation>
</message>
<message>
<source>It must be an object, in {{ }}.</source>
<translation>必须是用 {{ }} 括起的对象。</translation>
</message>
<message>
<source>It must be at least {limit}.</source>
<translation>不能小于 {limit}。</translation>
</message>
<message>
<source>It must be at most {limit}.</source>
<translation>不能大于 {limit}。</translation>
</message>
<message>
<source>It must be less than {limit}.</source>
<translation>必须小于 {limit}。</translation>
</message>
<message>
<source>It must be more than {limit}.</source>
<translation>必须大于 {limit}。</translation>
</message>
<message>
<source>It must be text.</source>
<translation>必须是文本。</translation>
</message>
<message>
<source>It must be true or false.</source>
<translation>必须是 true 或 false。</translation>
</message>
<message>
<source>It must be {choices}.</source>
<translation>必须是 {choices}。</translation>
</message>
<message>
<source>It must list the classes, and then a line such as 'age: continuous.'</source>
<translation>文件中须先列出各类别，再写形如“age: continuous.”的行。</translation>
</message>
<message>
<source>It must not be empty.</source>
<translation>不能为空。</translation>
</message>
<message>
<source>It needs one input.</source>
<translation>它需要一个输入。</translation>
</message>
<message>
<source>It scores each row of the table {table}.</source>
<translation>它为表 {table} 的每一行评分。</translation>
</message>
<message>
<source>It scores the source's fields, with bins and fills built in.</source>
<translation>它对数据源的字段评分，分箱和填充已包含在内。</translation>
</message>
<message>
<source>It was not part of this run.</source>
<translation>它不在本次运行之中。</translation>
</message>
<message>
<source>It was saved by a later version of '{type}'.</source>
<translation>它是由更高版本的“{type}”保存的。</translation>
</message>
<message>
<source>It would overwrite '{path}', which '{id}' uses.</source>
<translation>这会覆盖“{id}”正在使用的“{path}”。</translation>
</message>
<message>
<source>It would remove every field.</source>
<translation>这会移除所有字段。</translation>
</message>
<message>
<source>Its condition leaves none of the {count:,} records.</source>
<translation>{count:,} 条记录中没有一条符合其条件。</translation>
</message>
<message>
<source>Its fields are those of the stream's source.</source>
<translation>它的字段就是数据流中数据源的字段。</translation>
</message>
<message>
<source>Its fields are those that reach the nugget.</source>
<translation>它的字段就是到达模型块的字段。</translation>
</message>
<message>
<source>Its figures are in 'data'.</source>
<translation>其各项指标在 'data' 中。</translation>
</message>
<message>
<source>Its input '{id}' passes no records on.</source>
<translation>它的输入“{id}”不向下游传递记录。</translation>
</message>
<message>
<source>Its length must be at most {limit}.</source>
<translation>长度不能超过 {limit}。</translation>
</message>
<message>
<source>Its model ('{kind}', version {version}) is not known here.</source>
<translation>无法识别其模型（“{kind}”，版本 {version}）。</translation>
</message>
<message>
<source>Its model is already trained, so the new setting would have no effect.</source>
<translation>其模型已经训练完毕，新设置不会生效。</translation>
</message>
<message>
<source>Its name, or its number from 1. By default, the first visible one that has a table.</source>
<translation>工作表的名称或序号（从 1 开始）。默认为第一个含有表格的可见工作表。</translation>
</message>
<message>
<source>Its partitions depend on what a node above it has learned, as on a binned target or a filled key or date.</source>
<translation>它的分区取决于上游节点学到的内容，例如分箱后的目标，或填充后的键或日期。</translation>
</message>
<message>
<source>Its stored model is damaged.</source>
<translation>它保存的模型已损坏。</translation>
</message>
<message>
<source>Its values are too large to draw.</source>
<translation>数值过大，无法绘制。</translation>
</message>
<message>
<source>Its values must be training, testing and validation, or 1, 2 and 3.</source>
<translation>其取值必须是 training、testing 和 validation，或 1、2 和 3。</translation>
</message>
<message>
<source>JSON has no value {name}.</source>
<translation>JSON 中不允许出现值 {name}。</translation>
</message>
<message>
<source>Join</source>
<translation>连接方式</translation>
</message>
<message>
<source>Join it to the text, as in '%' || ${{name}}.</source>
<translation>请将它与文本拼接，例如 '%' || ${{name}}。</translation>
</message>
<message>
<source>Joins the fields of its inputs, for the records that agree in the keys.

The first input is the one that was linked first. Its records keep their order.</source>
<translation>将各输入中键值相同的记录的字段合并到一起。

最先连接的输入为第一个输入，其记录保持原有顺序。</translation>
</message>
<message>
<source>Judges every model above it against the target, side by side.

Each partition is judged by itself. Trust the testing figures: a model has seen its training records. Records with no target are not counted.</source>
<translation>对照目标，并排评估上游的所有模型。

各分区分别评估。请以测试分区的指标为准，因为模型已见过训练记录。没有目标值的记录不计入。</translation>
</message>
<message>
<source>Just the tree, with no prediction where a value that it needs is missing.</source>
<translation>只导出树本身；所需的值缺失时不给出预测。</translation>
</message>
<message>
<source>Just the tree: no prediction where a value is missing</source>
<translation>只导出树：值缺失时不给出预测</translation>
</message>
<message>
<source>KS</source>
<translation>KS</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>Keep</source>
<translation>保留</translation>
</message>
<message>
<source>Keep as text</source>
<translation>保留为文本</translation>
</message>
<message>
<source>Keep at least one.</source>
<translation>请至少保留一个。</translation>
</message>
<message>
<source>Keep both</source>
<translation>两者都保留</translation>
</message>
<message>
<source>Keep mine</source>
<translation>保留我的版本</translation>
</message>
<message>
<source>Keep only</source>
<translation>仅保留</translation>
</message>
<message>
<source>Keep only the combined prediction.</source>
<translation>只保留合成后的预测。</translation>
</message>
<message>
<source>Keep that field.</source>
<translation>请保留该字段。</translation>
</message>
<message>
<source>Keep that field. It is not an input.</source>
<translation>请保留该字段。它不会作为输入。</translation>
</message>
<message>
<source>Keep the fields of any input, of the first, or only those that all have.</source>
<translation>保留所有输入的字段、第一个输入的字段，或仅保留各输入共有的字段。</translation>
</message>
<message>
<source>Keep the records that match; all of the first input; all of every input; or those of the first that have no match.</source>
<translation>保留相互匹配的记录、第一个输入的全部记录、所有输入的全部记录，或第一个输入中没有匹配项的记录。</translation>
</message>
<message>
<source>Keep the records with one value of this field, such as a customer's, on one side, in folds too. The shares are then of its values.</source>
<translation>使此字段取值相同的记录（如同一客户的记录）归入同一分区，分折时也是如此。此时各比例按该字段的取值个数计算。</translation>
</message>
<message>
<source>Keep the source field as a model input, beside its binned one.</source>
<translation>除分箱后的字段外，原字段也保留为模型输入。</translation>
</message>
<message>
<source>Keep this field's mix of values.</source>
<translation>保持此字段各取值的构成比例。</translation>
</message>
<message>
<source>Keeps a category that a class never had from ruling that class out.</source>
<translation>避免仅因某个取值从未在某类别中出现，就排除该类别。</translation>
</message>
<message>
<source>Keeps, or discards, the records that meet a condition.</source>
<translation>保留或丢弃满足条件的记录。</translation>
</message>
<message>
<source>Keys</source>
<translation>键</translation>
</message>
<message>
<source>Keys of later inputs</source>
<translation>后续输入的键</translation>
</message>
<message>
<source>Labels</source>
<translation>标签</translation>
</message>
<message>
<source>Labels as names</source>
<translation>以标签作为名称</translation>
</message>
<message>
<source>Language</source>
<translation>语言</translation>
</message>
<message>
<source>Laplace</source>
<translation>拉普拉斯</translation>
</message>
<message>
<source>Large</source>
<translation>显著</translation>
</message>
<message>
<source>Last</source>
<translation>最后一个</translation>
</message>
<message>
<source>Leaderboard</source>
<translation>排行榜</translation>
</message>
<message>
<source>Leaf penalty</source>
<translation>叶节点惩罚</translation>
</message>
<message>
<source>Learns PRISM rules that cover each class in turn, as textbooks teach it.

The rules are not pruned, so it suits small, clean tables. Numbers are binned by MDLP first, and a missing value is a category of its own.</source>
<translation>按教科书中的方法，学习依次覆盖各类别的 PRISM 规则。

规则不做剪枝，因此适合小而干净的数据表。数值先用 MDLP 分箱，缺失值单独作为一类。</translation>
</message>
<message>
<source>Learns a C5.0 decision tree or rule set that predicts a category.

It splits by gain ratio, shares records with missing values among the branches, and prunes what is unlikely to hold on new data. Running it makes a nugget, which scores records.</source>
<translation>学习用于预测类别的 C5.0 决策树或规则集。

按增益率分裂，将含缺失值的记录按比例分到各分支，并剪去在新数据上不太可能成立的部分。运行后生成模型块，用于为记录评分。</translation>
</message>
<message>
<source>Learns a binary CART tree that predicts a category or a number.

Records with missing values follow surrogate splits, and cross-validation chooses the size. Running it makes a nugget, which scores records.</source>
<translation>学习用于预测类别或数值的 CART 二叉树。

含缺失值的记录按替代分裂分配，树的规模由交叉验证确定。运行后生成模型块，用于为记录评分。</translation>
</message>
<message>
<source>Learns an ID3 tree, with one branch for each category, as textbooks teach it.

Numbers are binned by MDLP first, and a missing value is a category of its own.</source>
<translation>按教科书中的方法学习 ID3 决策树，每个取值一个分支。

数值先用 MDLP 分箱，缺失值单独作为一类。</translation>
</message>
<message>
<source>Learns how likely each value is in each class, and multiplies those as if independent.

A missing value is left out, in training and in scoring.</source>
<translation>学习各取值在每个类别中出现的概率，并假定相互独立而将其相乘。

训练和评分时均忽略缺失值。</translation>
</message>
<message>
<source>Least share of a bin</source>
<translation>每箱最小占比</translation>
</message>
<message>
<source>Leave it out, or choose ChiMerge.</source>
<translation>请将其排除，或选择 ChiMerge。</translation>
</message>
<message>
<source>Leave it out, or choose a method that needs no target.</source>
<translation>请将其排除，或选择不需要目标的方法。</translation>
</message>
<message>
<source>Leave it out, or use count, distinct, first or last.</source>
<translation>请将其排除，或使用“数量”（count）、“去重”（distinct）、“第一个”（first）或“最后一个”（last）。</translation>
</message>
<message>
<source>Leave that out of the inputs, or judge this model by a testing partition.</source>
<translation>请将其从输入中排除，或用测试分区评估此模型。</translation>
</message>
<message>
<source>Leave the original fields as inputs, beside their flags.</source>
<translation>除生成的标志外，原字段也保留为输入。</translation>
</message>
<message>
<source>Leave those rows out.</source>
<translation>请排除这些行。</translation>
</message>
<message>
<source>Leaves</source>
<translation>叶节点数</translation>
</message>
<message>
<source>Leaves or rules</source>
<translation>叶节点或规则数</translation>
</message>
<message>
<source>Left</source>
<translation>左连接</translation>
</message>
<message>
<source>Let all the rules that fire vote with their confidence, or take the most confident.</source>
<translation>让所有被触发的规则按置信度投票，或取置信度最高的一条。</translation>
</message>
<message>
<source>Let one branch take several categories, instead of one each.</source>
<translation>允许一个分支包含多个取值，而不是每个取值一个分支。</translation>
</message>
<message>
<source>Lift</source>
<translation>提升度</translation>
</message>
<message>
<source>Light</source>
<translation>浅色</translation>
</message>
<message>
<source>Likelihood</source>
<translation>似然</translation>
</message>
<message>
<source>Line</source>
<translation>折线</translation>
</message>
<message>
<source>Line {line} could be names or data: {cells}.</source>
<translation>第 {line} 行既可能是字段名，也可能是数据：{cells}。</translation>
</message>
<message>
<source>Line {line} of '{file}' has {count} values, where {width} are expected.</source>
<translation>“{file}”第 {line} 行有 {count} 个值，应为 {width} 个。</translation>
</message>
<message>
<source>Line {line} of '{file}':</source>
<translation>“{file}”第 {line} 行：</translation>
</message>
<message>
<source>Lines of titles or units that were passed over: {count}.</source>
<translation>已跳过的标题行或单位行数：{count}。</translation>
</message>
<message>
<source>Lines to skip</source>
<translation>跳过的行数</translation>
</message>
<message>
<source>Link</source>
<translation>连接</translation>
</message>
<message>
<source>Link a node to it.</source>
<translation>请把一个节点连接到它。</translation>
</message>
<message>
<source>Link it below a Partition.</source>
<translation>请将它接在“分区”节点的下游。</translation>
</message>
<message>
<source>Link it to a node that does. A nugget only names its 'builder'.</source>
<translation>请将它连接到会传递记录的节点。模型块只需用 'builder' 指明其建模节点。</translation>
</message>
<message>
<source>Link its builder below the Partition and run it, or use --retrain.</source>
<translation>请将其建模节点接在“分区”节点的下游并运行，或使用 --retrain。</translation>
</message>
<message>
<source>List the 'values' that matter, or bin it first.</source>
<translation>请在 'values' 中列出需要的取值，或先对其分箱。</translation>
</message>
<message>
<source>List the examples, or copy them with their data to DIR.</source>
<translation>列出示例，或将示例连同数据复制到 DIR。</translation>
</message>
<message>
<source>List the node types and their settings.</source>
<translation>列出节点类型及其设置。</translation>
</message>
<message>
<source>MDL</source>
<translation>MDL</translation>
</message>
<message>
<source>MDL tests of {subject}</source>
<translation>{subject} 的 MDL 检验</translation>
</message>
<message>
<source>MDLP</source>
<translation>MDLP</translation>
</message>
<message>
<source>MDLP and ChiMerge look for cuts that tell the target's classes apart.</source>
<translation>MDLP 和 ChiMerge 会寻找能区分目标各类别的切分点。</translation>
</message>
<message>
<source>Make a new field for each of these, which @FIELD then stands for.</source>
<translation>为其中每个字段各生成一个新字段，@FIELD 依次代表这些字段。</translation>
</message>
<message>
<source>Make every bar as long, to compare its colours.</source>
<translation>使所有条形等长，以便比较各颜色的占比。</translation>
</message>
<message>
<source>Make every column as high, to compare its colours.</source>
<translation>使所有柱形等高，以便比较各颜色的占比。</translation>
</message>
<message>
<source>Make flags for these values only. By default, for all that the data first has.</source>
<translation>只为这些取值生成标志。默认为数据中最初出现的所有取值。</translation>
</message>
<message>
<source>Make it nominal in a Type node, or choose another target.</source>
<translation>请在“类型”节点中将其设为名义，或选择其他目标。</translation>
</message>
<message>
<source>Make it nominal in a Type node, or choose the 'members'.</source>
<translation>请在“类型”节点中将其设为名义，或指定 'members'。</translation>
</message>
<message>
<source>Make it nominal in a Type node, or draw them in separate branches.</source>
<translation>请在“类型”节点中将其设为名义，或在不同的分支中分别绘图。</translation>
</message>
<message>
<source>Make it nominal, or declare the other values missing.</source>
<translation>请将其设为名义，或将其余的值声明为缺失值。</translation>
</message>
<message>
<source>Make it nominal, or list its stray texts in the source's 'missing_values'.</source>
<translation>请将其设为名义，或将夹杂的文本列入源节点的 'missing_values'。</translation>
</message>
<message>
<source>Make room there, or name another in TMPDIR.</source>
<translation>请在那里腾出空间，或用 TMPDIR 指定其他文件夹。</translation>
</message>
<message>
<source>Make them alike, with a source's 'text_fields' or 'number_fields', or a Filler.</source>
<translation>请用源节点的 'text_fields' 或 'number_fields'，或用“填充”节点，使二者类型一致。</translation>
</message>
<message>
<source>Makes one record for each group, with sums, means and the like.

The groups come in the order of their keys. Records that lack a key are a group too.</source>
<translation>为每组生成一条记录，包含总和、均值等统计量。

各组按键的顺序排列。键值缺失的记录也自成一组。</translation>
</message>
<message>
<source>Makes the target's classes count equally, or as you say, when the models below it learn.

No record is added or dropped, so every record is scored and counted as it is. The models predict a rare class more readily, and still give its true chance.</source>
<translation>使下游模型学习时，目标的各类别分量相等，或按指定的分量计。

不增加也不删除记录，因此每条记录仍照原样评分和计数。模型会更容易预测出稀有类别，同时仍给出其真实概率。</translation>
</message>
<message>
<source>Mapping</source>
<translation>映射</translation>
</message>
<message>
<source>Marks each record for training, testing or validation: at random, by key or by date.

At random, the counts are exact. Models below it learn from the training records only.</source>
<translation>将每条记录标记为用于训练、测试或验证：可随机划分、按键字段划分或按日期划分。

随机划分时，各分区的记录数严格符合比例。下游模型只用训练记录学习。</translation>
</message>
<message>
<source>Matrix</source>
<translation>矩阵</translation>
</message>
<message>
<source>Max</source>
<translation>最大值</translation>
</message>
<message>
<source>Maximum</source>
<translation>最大值</translation>
</message>
<message>
<source>Maximum depth</source>
<translation>最大深度</translation>
</message>
<message>
<source>Mean</source>
<translation>均值</translation>
</message>
<message>
<source>Mean F1</source>
<translation>平均 F1</translation>
</message>
<message>
<source>Mean absolute error</source>
<translation>平均绝对误差</translation>
</message>
<message>
<source>Mean and SD</source>
<translation>均值和标准差</translation>
</message>
<message>
<source>Mean cost</source>
<translation>平均成本</translation>
</message>
<message>
<source>Mean error</source>
<translation>平均误差</translation>
</message>
<message>
<source>Mean probability</source>
<translation>平均概率</translation>
</message>
<message>
<source>Mean propensity</source>
<translation>平均倾向得分</translation>
</message>
<message>
<source>Mean squared error</source>
<translation>均方误差</translation>
</message>
<message>
<source>Meaning</source>
<translation>含义</translation>
</message>
<message>
<source>Measurement</source>
<translation>测量级别</translation>
</message>
<message>
<source>Median</source>
<translation>中位数</translation>
</message>
<message>
<source>Member</source>
<translation>成员</translation>
</message>
<message>
<source>Member {number}</source>
<translation>成员 {number}</translation>
</message>
<message>
<source>Members</source>
<translation>成员</translation>
</message>
<message>
<source>Merge</source>
<translation>合并</translation>
</message>
<message>
<source>Merged with</source>
<translation>合并对象</translation>
</message>
<message>
<source>Merges of {subject}</source>
<translation>{subject} 的合并过程</translation>
</message>
<message>
<source>Merging goes on until there are no more than this. Null for no limit.</source>
<translation>持续合并，直到箱数不超过此值。设为 null 表示不限。</translation>
</message>
<message>
<source>Merging stops at this many bins.</source>
<translation>箱数减少到此值时停止合并。</translation>
</message>
<message>
<source>Messages</source>
<translation>消息</translation>
</message>
<message>
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<source>Min</source>
<translation>最小值</translation>
</message>
<message>
<source>Minimum</source>
<translation>最小值</translation>
</message>
<message>
<source>Minimum gain</source>
<translation>最小增益</translation>
</message>
<message>
<source>Minimum in a leaf</source>
<translation>叶节点最少记录数</translation>
</message>
<message>
<source>Minimum in a parent</source>
<translation>父节点最少记录数</translation>
</message>
<message>
<source>Minimum records</source>
<translation>最少记录数</translation>
</message>
<message>
<source>Misclassification costs</source>
<translation>误分类成本</translation>
</message>
<message>
<source>Missing</source>
<translation>缺失值</translation>
</message>
<message>
<source>Missing in training</source>
<translation>训练时的缺失</translation>
</message>
<message>
<source>Missing values</source>
<translation>缺失值</translation>
</message>
<message>
<source>Mode</source>
<translation>众数</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>Modeling</source>
<translation>建模</translation>
</message>
<message>
<source>Models</source>
<translation>模型</translation>
</message>
<message>
<source>Models to combine</source>
<translation>集成的模型数</translation>
</message>
<message>
<source>Moderate</source>
<translation>中等</translation>
</message>
<message>
<source>Month first</source>
<translation>月在前</translation>
</message>
<message>
<source>More</source>
<translation>更多</translation>
</message>
<message>
<source>More than 1 boosts: each later model attends to what the earlier ones got wrong.</source>
<translation>大于 1 时启用 Boosting：后面的模型着重学习前面的模型预测错的记录。</translation>
</message>
<message>
<source>More than 1 learns so many models, each from a bootstrap sample.</source>
<translation>大于 1 时学习相应数量的模型，每个模型使用一份自助样本。</translation>
</message>
<message>
<source>Most bins</source>
<translation>最多箱数</translation>
</message>
<message>
<source>Most points</source>
<translation>最多点数</translation>
</message>
<message>
<source>Most values of '{name}' ({share:.0%}) are categories that the model never saw, such as {values}.</source>
<translation>“{name}”的多数取值（{share:.0%}）是模型从未见过的类别，例如 {values}。</translation>
</message>
<message>
<source>Mostly {name}</source>
<translation>主要依据 {name}</translation>
</message>
<message>
<source>Mouse and keys</source>
<translation>鼠标和按键</translation>
</message>
<message>
<source>Move</source>
<translation>移动</translation>
</message>
<message>
<source>Move '{name}' above them.</source>
<translation>请将“{name}”移到它们的上游。</translation>
</message>
<message>
<source>Move it above that node, or have that node leave the field alone.</source>
<translation>请把它移到该节点之前，或让该节点不处理这个字段。</translation>
</message>
<message>
<source>Move it below the partition.</source>
<translation>请将它移到分区的下游。</translation>
</message>
<message>
<source>Move up</source>
<translation>上移</translation>
</message>
<message>
<source>Naive Bayes</source>
<translation>朴素贝叶斯</translation>
</message>
<message>
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<source>Name each field by its label, where it has one.</source>
<translation>字段有标签时，以标签作为字段名。</translation>
</message>
<message>
<source>Name its encoding in the setting 'encoding', or save it as UTF-8.</source>
<translation>请在 'encoding' 设置中指定其编码，或将其另存为 UTF-8。</translation>
</message>
<message>
<source>Name its modeling node as its 'builder', or run one to make a nugget.</source>
<translation>请用 'builder' 指明它的建模节点，或运行一个建模节点来生成模型块。</translation>
</message>
<message>
<source>Name one of them.</source>
<translation>请指定其中一个。</translation>
</message>
<message>
<source>Name the 'table' to write.</source>
<translation>请用 'table' 指定要写入的数据表。</translation>
</message>
<message>
<source>Name the node that gives the records first.</source>
<translation>请先写提供记录的节点。</translation>
</message>
<message>
<source>Needs setting up</source>
<translation>尚待设置</translation>
</message>
<message>
<source>Neighbours merge unless their classes differ at this level. Lower gives fewer bins.</source>
<translation>除非相邻两箱的类别分布在此水平上差异显著，否则将其合并。值越小，箱数越少。</translation>
</message>
<message>
<source>New</source>
<translation>新建</translation>
</message>
<message>
<source>New field</source>
<translation>新字段</translation>
</message>
<message>
<source>New name</source>
<translation>新名称</translation>
</message>
<message>
<source>New names, by the old ones.</source>
<translation>与各原名称对应的新名称。</translation>
</message>
<message>
<source>New value</source>
<translation>新值</translation>
</message>
<message>
<source>New values, by the old ones. A new value of null, typed as $null$, makes a gap.</source>
<translation>与各原值对应的新值。新值为 null（输入 $null$）时得到缺失值。</translation>
</message>
<message>
<source>No</source>
<translation>否</translation>
</message>
<message>
<source>No Dask scheduler answers at '{address}'.</source>
<translation>“{address}”处没有 Dask 调度器应答。</translation>
</message>
<message>
<source>No copy is being kept for recovery. {reason}</source>
<translation>无法保存用于恢复的副本。{reason}</translation>
</message>
<message>
<source>No cut is typed. Give at least one in the setting 'cuts'.</source>
<translation>未输入切分点。请在 'cuts' 设置中至少给出一个。</translation>
</message>
<message>
<source>No cut was found in {names}, so models use them unbinned.</source>
<translation>未在 {names} 中找到切分点，因此模型使用其未分箱的值。</translation>
</message>
<message>
<source>No database is chosen.</source>
<translation>未选择数据库。</translation>
</message>
<message>
<source>No field has the probabilities of {names}.</source>
<translation>没有字段存放 {names} 的概率。</translation>
</message>
<message>
<source>No field is chosen.</source>
<translation>未选择字段。</translation>
</message>
<message>
<source>No file is chosen.</source>
<translation>未选择文件。</translation>
</message>
<message>
<source>No key is chosen.</source>
<translation>未选择键。</translation>
</message>
<message>
<source>No link leads from '{source}' to '{target}'.</source>
<translation>没有从“{source}”到“{target}”的连线。</translation>
</message>
<message>
<source>No prior is given for {values}.</source>
<translation>未给出 {values} 的先验概率。</translation>
</message>
<message>
<source>No record has {values}.</source>
<translation>没有取值为 {values} 的记录。</translation>
</message>
<message>
<source>No rule applies</source>
<translation>没有适用的规则</translation>
</message>
<message>
<source>No source reads a file such as '{name}'.</source>
<translation>没有数据源能读取“{name}”这类文件。</translation>
</message>
<message>
<source>No table is chosen.</source>
<translation>未选择数据表。</translation>
</message>
<message>
<source>No training record has a value to fill {names} with.</source>
<translation>训练记录中没有可用来填充 {names} 的值。</translation>
</message>
<message>
<source>No training row has a value of the target '{name}'.</source>
<translation>所有训练行都缺少目标“{name}”的值。</translation>
</message>
<message>
<source>Node</source>
<translation>节点</translation>
</message>
<message>
<source>Node '{id}' ({title})</source>
<translation>节点“{id}”（{title}）</translation>
</message>
<message>
<source>Nodes</source>
<translation>节点</translation>
</message>
<message>
<source>Nominal</source>
<translation>名义</translation>
</message>
<message>
<source>None</source>
<translation>无</translation>
</message>
<message>
<source>None yet</source>
<translation>暂无</translation>
</message>
<message>
<source>Normal</source>
<translation>正态分布</translation>
</message>
<message>
<source>Not every input has {names}.</source>
<translation>并非每个输入都有 {names}。</translation>
</message>
<message>
<source>Not read yet</source>
<translation>尚未读取</translation>
</message>
<message>
<source>Not trained yet</source>
<translation>尚未训练</translation>
</message>
<message>
<source>Not {value}</source>
<translation>非 {value}</translation>
</message>
<message>
<source>Nothing is drawn: the data has no target.</source>
<translation>未绘图：数据中没有目标。</translation>
</message>
<message>
<source>Nothing was changed. Run again when the server can be reached.</source>
<translation>没有任何改动。请在服务器可以连接时重新运行。</translation>
</message>
<message>
<source>Numbers</source>
<translation>数值处理</translation>
</message>
<message>
<source>Numbers are first cut into so many equal groups, of at least 5 records.</source>
<translation>数值先被等分为这么多组，每组至少 5 条记录。</translation>
</message>
<message>
<source>Numbers, or dates such as 2025-06-01. A value at a cut falls in the bin below it.</source>
<translation>数值，或 2025-06-01 这样的日期。恰好等于切分点的值归入较低的一箱。</translation>
</message>
<message>
<source>Numeric cuts</source>
<translation>数值切分方式</translation>
</message>
<message>
<source>Of more records, a random sample is drawn, with the extremes.</source>
<translation>记录数超过此值时，只绘制随机样本和极值。</translation>
</message>
<message>
<source>Of more training records, rank on a sample of so many. The best then learn from all.</source>
<translation>训练记录超过此数时，抽取这么多条用于排名。之后，最佳的模型再用全部训练记录学习。</translation>
</message>
<message>
<source>Of the bars.</source>
<translation>条形的排列顺序。</translation>
</message>
<message>
<source>Of the interval around each accuracy.</source>
<translation>各准确率置信区间的置信水平。</translation>
</message>
<message>
<source>Of the result. By default, as in Age_Mean.</source>
<translation>结果的名称。默认形如 Age_Mean。</translation>
</message>
<message>
<source>Of the sheets {names}, '{sheet}' was read.</source>
<translation>在工作表 {names} 中，读取的是“{sheet}”。</translation>
</message>
<message>
<source>On Debian or Ubuntu: sudo apt-get install {names}</source>
<translation>在 Debian 或 Ubuntu 上：sudo apt-get install {names}</translation>
</message>
<message>
<source>On PostgreSQL, run SET jit = off first: compiling it can take minutes.</source>
<translation>在 PostgreSQL 上请先执行 SET jit = off，否则编译它可能需要几分钟。</translation>
</message>
<message>
<source>On the canvas</source>
<translation>在画布上</translation>
</message>
<message>
<source>One formula gives {first}, and the other {second}.</source>
<translation>一个公式的结果是{first}，另一个却是{second}。</translation>
</message>
<message>
<source>One in n</source>
<translation>n 中取 1</translation>
</message>
<message>
<source>One line for each rule, for people to read.</source>
<translation>每条规则一行，供人阅读。</translation>
</message>
<message>
<source>One record is made for each combination of these. With none, one for all.</source>
<translation>这些字段的每种取值组合生成一条记录。不选时，全部记录汇总为一条。</translation>
</message>
<message>
<source>One standard error</source>
<translation>一倍标准误</translation>
</message>
<message>
<source>Only a nugget has a 'builder', which must be a modeling node.</source>
<translation>只有模型块才有 'builder'，且它必须是建模节点。</translation>
</message>
<message>
<source>Only a single tree has a plain form.</source>
<translation>只有单棵树才有简单形式。</translation>
</message>
<message>
<source>Only one of '{first}' and '{second}' has {names}.</source>
<translation>“{first}”和“{second}”中只有一个含有 {names}。</translation>
</message>
<message>
<source>Only the data tells which values of '{name}' are declared missing.</source>
<translation>只有看到数据，才能知道“{name}”的哪些值被声明为缺失。</translation>
</message>
<message>
<source>Only trees and rule sets can be written as rules.</source>
<translation>只有树和规则集才能写成规则。</translation>
</message>
<message>
<source>Open</source>
<translation>打开</translation>
</message>
<message>
<source>Open an example</source>
<translation>打开示例</translation>
</message>
<message>
<source>Open in a window</source>
<translation>在新窗口中打开</translation>
</message>
<message>
<source>Open one more level</source>
<translation>再展开一层</translation>
</message>
<message>
<source>Open recent</source>
<translation>最近打开</translation>
</message>
<message>
<source>Open stream</source>
<translation>打开数据流</translation>
</message>
<message>
<source>Open the studio.</source>
<translation>打开工作台。</translation>
</message>
<message>
<source>Or install the plug-in that has it.</source>
<translation>或者安装提供它的插件。</translation>
</message>
<message>
<source>Order</source>
<translation>顺序</translation>
</message>
<message>
<source>Orders the records. Ties keep their order, and missing values go last.</source>
<translation>对记录排序。值相同的记录保持原有顺序，缺失值排在最后。</translation>
</message>
<message>
<source>Ordinal</source>
<translation>有序</translation>
</message>
<message>
<source>Other values</source>
<translation>其他值</translation>
</message>
<message>
<source>Otherwise</source>
<translation>否则</translation>
</message>
<message>
<source>Out of date</source>
<translation>已过期</translation>
</message>
<message>
<source>Out of date: the stream has changed since.</source>
<translation>已过期：数据流此后有过更改。</translation>
</message>
<message>
<source>Outer</source>
<translation>全外连接</translation>
</message>
<message>
<source>Outliers</source>
<translation>离群值</translation>
</message>
<message>
<source>Outliers by</source>
<translation>离群值判定方法</translation>
</message>
<message>
<source>Output</source>
<translation>输出</translation>
</message>
<message>
<source>Outputs</source>
<translation>输出</translation>
</message>
<message>
<source>Overfitting Curve</source>
<translation>过拟合曲线</translation>
</message>
<message>
<source>Override a setting.</source>
<translation>覆盖某项设置。</translation>
</message>
<message>
<source>PMML and SQL score exactly as the nugget does. Rules are for people to read.</source>
<translation>PMML 和 SQL 的评分与模型块完全一致。规则供人阅读。</translation>
</message>
<message>
<source>PRISM</source>
<translation>PRISM</translation>
</message>
<message>
<source>PSI</source>
<translation>PSI</translation>
</message>
<message>
<source>Pan and zoom</source>
<translation>平移和缩放</translation>
</message>
<message>
<source>Parameters</source>
<translation>参数</translation>
</message>
<message>
<source>Parquet</source>
<translation>Parquet</translation>
</message>
<message>
<source>Parquet Export</source>
<translation>Parquet 导出</translation>
</message>
<message>
<source>Part of the record</source>
<translation>记录所占份额</translation>
</message>
<message>
<source>Partition</source>
<translation>分区</translation>
</message>
<message>
<source>Pass that one on, or only the others, so as to see the duplicates.</source>
<translation>向下游传递这一条，或只传递其余各条以便查看重复记录。</translation>
</message>
<message>
<source>Pass the sample on, or all the rest.</source>
<translation>向下游传递样本，或传递样本以外的全部记录。</translation>
</message>
<message>
<source>Password variable</source>
<translation>密码环境变量</translation>
</message>
<message>
<source>Paste</source>
<translation>粘贴</translation>
</message>
<message>
<source>Path</source>
<translation>路径</translation>
</message>
<message>
<source>Pearson's, for each pair, over the records that have both values.</source>
<translation>每对字段的皮尔逊相关系数，根据两个值都不缺失的记录计算。</translation>
</message>
<message>
<source>Percent</source>
<translation>百分比</translation>
</message>
<message>
<source>Pessimistic</source>
<translation>悲观剪枝</translation>
</message>
<message>
<source>Please report this, with the output of 'flowstudio run --debug'.</source>
<translation>请报告此问题，并附上“flowstudio run --debug”的输出。</translation>
</message>
<message>
<source>Plot</source>
<translation>散点图</translation>
</message>
<message>
<source>Point</source>
<translation>句点</translation>
</message>
<message>
<source>Points</source>
<translation>散点</translation>
</message>
<message>
<source>Precision</source>
<translation>精确率</translation>
</message>
<message>
<source>Predict it as classes, or choose another target.</source>
<translation>请将其作为类别来预测，或选择其他目标。</translation>
</message>
<message>
<source>Predicting a number</source>
<translation>预测数值</translation>
</message>
<message>
<source>Prediction</source>
<translation>预测值</translation>
</message>
<message>
<source>Predictor importance</source>
<translation>预测变量重要性</translation>
</message>
<message>
<source>Preparing and exploring data</source>
<translation>准备和探索数据</translation>
</message>
<message>
<source>Preview</source>
<translation>预览</translation>
</message>
<message>
<source>Preview it, or run the stream.</source>
<translation>请预览该节点，或运行数据流。</translation>
</message>
<message>
<source>Print JSON, with each settings schema.</source>
<translation>以 JSON 格式输出，并附上各设置的结构定义。</translation>
</message>
<message>
<source>Print a JSON Schema for stream files.</source>
<translation>输出数据流文件的 JSON Schema。</translation>
</message>
<message>
<source>Print one JSON object, keyed by node.</source>
<translation>输出一个以节点为键的 JSON 对象。</translation>
</message>
<message>
<source>Prior</source>
<translation>先验概率</translation>
</message>
<message>
<source>Priors</source>
<translation>先验概率</translation>
</message>
<message>
<source>Probability of each class</source>
<translation>各类别的概率</translation>
</message>
<message>
<source>Profit</source>
<translation>利润</translation>
</message>
<message>
<source>Pruning</source>
<translation>剪枝</translation>
</message>
<message>
<source>Pruning decisions</source>
<translation>剪枝判定</translation>
</message>
<message>
<source>Pruning folds</source>
<translation>剪枝折数</translation>
</message>
<message>
<source>Pruning severity</source>
<translation>剪枝强度</translation>
</message>
<message>
<source>Put a field's name in single quotes, and text in double quotes.</source>
<translation>字段名请放在单引号内，文本请放在双引号内。</translation>
</message>
<message>
<source>Put a node into a link</source>
<translation>把节点插入连接</translation>
</message>
<message>
<source>Put an apostrophe before text that a spreadsheet would run as a formula.</source>
<translation>在会被电子表格当作公式执行的文本前加上撇号。</translation>
</message>
<message>
<source>Put first</source>
<translation>移到最前</translation>
</message>
<message>
<source>Put missing values in bin 0, instead of leaving them missing.</source>
<translation>将缺失值归入第 0 箱，而不是保持缺失。</translation>
</message>
<message>
<source>Put the database's password in it.</source>
<translation>请将数据库密码存入该变量。</translation>
</message>
<message>
<source>Put the greatest first.</source>
<translation>将最大的排在最前。</translation>
</message>
<message>
<source>Put the inputs together first, and bin or fill below that.</source>
<translation>请先将各输入汇合，再在其下游分箱或填充。</translation>
</message>
<message>
<source>Put the stream's data in its place, or give its path with -P.</source>
<translation>请把数据流的数据放回原处，或用 -P 给出其路径。</translation>
</message>
<message>
<source>Puts the records of its inputs one after another, in the order of their links.

Fields are matched by name. An input that lacks a field has gaps in it.</source>
<translation>按连接的先后顺序，将各输入的记录首尾相接。

字段按名称匹配。某个输入缺少某字段时，其记录在该字段上为缺失值。</translation>
</message>
<message>
<source>Qt cannot start: system libraries are missing.</source>
<translation>Qt 无法启动：缺少系统库。</translation>
</message>
<message>
<source>Quality</source>
<translation>质量</translation>
</message>
<message>
<source>Quartiles</source>
<translation>四分位数</translation>
</message>
<message>
<source>Query</source>
<translation>查询</translation>
</message>
<message>
<source>Quit</source>
<translation>退出</translation>
</message>
<message>
<source>RMSE</source>
<translation>RMSE</translation>
</message>
<message>
<source>ROC</source>
<translation>ROC</translation>
</message>
<message>
<source>Random</source>
<translation>随机</translation>
</message>
<message>
<source>Random forest</source>
<translation>随机森林</translation>
</message>
<message>
<source>Range</source>
<translation>范围</translation>
</message>
<message>
<source>Rank by</source>
<translation>排名依据</translation>
</message>
<message>
<source>Ranking folds</source>
<translation>排名所用折数</translation>
</message>
<message>
<source>Ranking records</source>
<translation>排名所用记录数</translation>
</message>
<message>
<source>Ranks the inputs by how much each, by itself, tells about the target.

It looks at the training records only. A missing value is a category of its own.</source>
<translation>按各输入单独提供的目标信息量，对输入排名。

只使用训练记录。缺失值单独作为一类。</translation>
</message>
<message>
<source>Rate</source>
<translation>比率</translation>
</message>
<message>
<source>Read all the files of a folder</source>
<translation>读取文件夹中的全部文件</translation>
</message>
<message>
<source>Read as numbers</source>
<translation>按数值读取</translation>
</message>
<message>
<source>Read each with a source of its own, and join them with Append.</source>
<translation>请为每个文件各用一个数据源，再用“追加”节点合并。</translation>
</message>
<message>
<source>Read it as text, with the source's 'text_fields'.</source>
<translation>请用源节点的 'text_fields' 将其按文本读取。</translation>
</message>
<message>
<source>Read it with the Excel node.</source>
<translation>请用“Excel”节点读取。</translation>
</message>
<message>
<source>Read values</source>
<translation>读取值</translation>
</message>
<message>
<source>Reading</source>
<translation>正在读取</translation>
</message>
<message>
<source>Reads C4.5's or C5.0's pair of .names and .data files. Their class is the target.</source>
<translation>读取 C4.5 或 C5.0 的一对 .names 和 .data 文件，并以其中的类别作为目标。</translation>
</message>
<message>
<source>Reads a Parquet file.</source>
<translation>读取 Parquet 文件。</translation>
</message>
<message>
<source>Reads a data file of SPSS, SAS or Stata, with its labels. Its ending tells which.

An SPSS file's measurement levels and declared missing values are kept too.</source>
<translation>读取 SPSS、SAS 或 Stata 数据文件及其标签。格式根据扩展名判断。

SPSS 文件中的测量级别和已声明的缺失值也会保留。</translation>
</message>
<message>
<source>Reads a delimited text file, such as CSV.

The separator, the encoding, the header and each field's type are detected. Where a file could be read in two ways, the node says which setting decides it.</source>
<translation>读取 CSV 等带分隔符的文本文件。

自动识别分隔符、编码、表头和各字段的类型。文件有两种读法时，节点会提示由哪项设置来决定。</translation>
</message>
<message>
<source>Reads a sheet of an Excel or OpenDocument workbook.

Titles above the table and a row of totals below it are passed over. A formula gives its last saved value, and an error such as #N/A a gap.</source>
<translation>读取 Excel 或 OpenDocument 工作簿中的一个工作表。

表格上方的标题和下方的合计行会被跳过。公式取其最后保存的值，#N/A 等错误读作缺失值。</translation>
</message>
<message>
<source>Reads a table or a query from a database, afresh on every run. It never changes anything.</source>
<translation>从数据库读取数据表或查询结果，每次运行都重新读取，且不会做任何修改。</translation>
</message>
<message>
<source>Reads one of Weka's ARFF files, dense or sparse.</source>
<translation>读取 Weka 的 ARFF 文件，稠密或稀疏格式均可。</translation>
</message>
<message>
<source>Real</source>
<translation>实数</translation>
</message>
<message>
<source>Reason</source>
<translation>预测依据</translation>
</message>
<message>
<source>Recall</source>
<translation>召回率</translation>
</message>
<message>
<source>Recent</source>
<translation>最近使用</translation>
</message>
<message>
<source>Reclassify</source>
<translation>重新分类</translation>
</message>
<message>
<source>Record Ops</source>
<translation>记录操作</translation>
</message>
<message>
<source>Record count</source>
<translation>记录计数</translation>
</message>
<message>
<source>Record id</source>
<translation>记录标识</translation>
</message>
<message>
<source>Record {number:,}</source>
<translation>第 {number:,} 条记录</translation>
</message>
<message>
<source>Records</source>
<translation>记录数</translation>
</message>
<message>
<source>Records are divided by key or by date, not both.</source>
<translation>记录只能按键字段或按日期划分，不能两者同时使用。</translation>
</message>
<message>
<source>Records in no partition, for want of a date: {count:,}.</source>
<translation>因缺少日期而未归入任何分区的记录数：{count:,}。</translation>
</message>
<message>
<source>Records not counted, for want of a target, prediction or partition: {count:,}.</source>
<translation>因缺少目标、预测值或分区而未计入的记录数：{count:,}。</translation>
</message>
<message>
<source>Records not drawn, for want of a value: {count:,}.</source>
<translation>因缺少值而未绘制的记录数：{count:,}。</translation>
</message>
<message>
<source>Records of the first input dropped for having no match: {count:,}.</source>
<translation>第一个输入中因没有匹配项而丢弃的记录数：{count:,}。</translation>
</message>
<message>
<source>Records of the first input repeated for several matches: {count:,}.</source>
<translation>第一个输入中因有多个匹配项而重复的记录数：{count:,}。</translation>
</message>
<message>
<source>Records of the first input that have no match: {count:,}.</source>
<translation>第一个输入中没有匹配项的记录数：{count:,}。</translation>
</message>
<message>
<source>Records taken</source>
<translation>选取的记录</translation>
</message>
<message>
<source>Records: {count:,}. Complete records: {complete:,}.</source>
<translation>记录数：{count:,}。完整记录数：{complete:,}。</translation>
</message>
<message>
<source>Recover them</source>
<translation>恢复</translation>
</message>
<message>
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<source>Reduced error</source>
<translation>降低错误</translation>
</message>
<message>
<source>Regression</source>
<translation>回归</translation>
</message>
<message>
<source>Reload</source>
<translation>重新加载</translation>
</message>
<message>
<source>Remove</source>
<translation>移除</translation>
</message>
<message>
<source>Remove a link that leads to it.</source>
<translation>请删除一条指向它的连接。</translation>
</message>
<message>
<source>Remove it from the data, and train the model again.</source>
<translation>请从数据中去掉它，再重新训练模型。</translation>
</message>
<message>
<source>Remove it from the data, or export the model as SQL.</source>
<translation>请从数据中去掉它，或把模型导出为 SQL。</translation>
</message>
<message>
<source>Remove it.</source>
<translation>请将其删除。</translation>
</message>
<message>
<source>Remove it. A Derive node can compute a field, and Type can leave one out.</source>
<translation>请将其删除。可用“派生”节点计算字段，用“类型”节点排除字段。</translation>
</message>
<message>
<source>Remove one of the two.</source>
<translation>请删除二者之一。</translation>
</message>
<message>
<source>Remove one of those links.</source>
<translation>请删除其中一条连接。</translation>
</message>
<message>
<source>Remove them, or make it nominal in a Type node.</source>
<translation>请移除这些设置，或在“类型”节点中将该字段设为名义。</translation>
</message>
<message>
<source>Removes duplicate records. Two missing values count as the same.</source>
<translation>去除重复记录。两个缺失值视为相同。</translation>
</message>
<message>
<source>Removes, renames and reorders fields. Its settings use the names that come in.</source>
<translation>移除字段、重命名字段并调整字段顺序。各项设置均使用字段传入时的名称。</translation>
</message>
<message>
<source>Rename</source>
<translation>重命名</translation>
</message>
<message>
<source>Rename one in the data, or export the model as PMML.</source>
<translation>请在数据中重命名其中一个，或把模型导出为 PMML。</translation>
</message>
<message>
<source>Renamed for SPSS, with their names as labels: {names}.</source>
<translation>以下字段已按 SPSS 的要求重命名，原名称用作标签：{names}。</translation>
</message>
<message>
<source>Repeats of the header were passed over: {count:,}.</source>
<translation>已跳过的重复表头数：{count:,}。</translation>
</message>
<message>
<source>Replace</source>
<translation>替换</translation>
</message>
<message>
<source>Replace it</source>
<translation>替换</translation>
</message>
<message>
<source>Replace where</source>
<translation>替换条件</translation>
</message>
<message>
<source>Replace with</source>
<translation>替换为</translation>
</message>
<message>
<source>Replaces missing values by a mean, median or mode, or any values by an expression.</source>
<translation>用均值、中位数或众数替换缺失值，或用表达式替换任意值。</translation>
</message>
<message>
<source>Residuals</source>
<translation>残差</translation>
</message>
<message>
<source>Response</source>
<translation>响应率</translation>
</message>
<message>
<source>Result</source>
<translation>结果</translation>
</message>
<message>
<source>Results</source>
<translation>结果</translation>
</message>
<message>
<source>Revenue of a hit</source>
<translation>每次命中的收入</translation>
</message>
<message>
<source>Role</source>
<translation>角色</translation>
</message>
<message>
<source>Row shares</source>
<translation>行百分比</translation>
</message>
<message>
<source>Rows</source>
<translation>行</translation>
</message>
<message>
<source>Rows are counted from 0, and there are {count:,}.</source>
<translation>行号从 0 开始，共有 {count:,} 行。</translation>
</message>
<message>
<source>Rule</source>
<translation>规则</translation>
</message>
<message>
<source>Rule scoring</source>
<translation>规则评分方式</translation>
</message>
<message>
<source>Rule set</source>
<translation>规则集</translation>
</message>
<message>
<source>Rule table</source>
<translation>规则表</translation>
</message>
<message>
<source>Rule {number}</source>
<translation>规则 {number}</translation>
</message>
<message>
<source>Rule {number}: {conditions}</source>
<translation>规则 {number}：{conditions}</translation>
</message>
<message>
<source>Rules</source>
<translation>规则</translation>
</message>
<message>
<source>Rules as text</source>
<translation>规则文本</translation>
</message>
<message>
<source>Rules fired</source>
<translation>触发的规则</translation>
</message>
<message>
<source>Run</source>
<translation>运行</translation>
</message>
<message>
<source>Run a stream's outputs and exports, and print the results.</source>
<translation>运行数据流的输出和导出节点，并显示结果。</translation>
</message>
<message>
<source>Run again when no program is writing there.</source>
<translation>请在没有程序写入该处时重新运行。</translation>
</message>
<message>
<source>Run all</source>
<translation>全部运行</translation>
</message>
<message>
<source>Run at {time} with FlowStudio {version}.</source>
<translation>于 {time} 用 FlowStudio {version} 运行。</translation>
</message>
<message>
<source>Run it again.</source>
<translation>请重新运行。</translation>
</message>
<message>
<source>Run its builder again, or use --retrain.</source>
<translation>请重新运行其建模节点，或使用 --retrain。</translation>
</message>
<message>
<source>Run on a Dask cluster.</source>
<translation>在 Dask 集群上运行。</translation>
</message>
<message>
<source>Run only this node.</source>
<translation>只运行此节点。</translation>
</message>
<message>
<source>Run selected</source>
<translation>运行所选节点</translation>
</message>
<message>
<source>Run the stream first, and keep its models: flowstudio run STREAM --save STREAM.</source>
<translation>请先运行数据流并保留其模型：flowstudio run STREAM --save STREAM。</translation>
</message>
<message>
<source>Running</source>
<translation>正在运行</translation>
</message>
<message>
<source>Running on a cluster needs Dask.</source>
<translation>在集群上运行需要 Dask。</translation>
</message>
<message>
<source>SD</source>
<translation>标准差</translation>
</message>
<message>
<source>SPSS Export</source>
<translation>SPSS 导出</translation>
</message>
<message>
<source>SPSS cannot declare the missing values of '{name}', so they are gaps.</source>
<translation>SPSS 无法声明“{name}”的缺失值，因此这些值已留空。</translation>
</message>
<message>
<source>SPSS, SAS, Stata</source>
<translation>SPSS、SAS、Stata</translation>
</message>
<message>
<source>SQL cannot hold the null character in {text}.</source>
<translation>SQL 无法表示 {text} 中的空字符。</translation>
</message>
<message>
<source>SQL may not tell the fields {names} apart.</source>
<translation>SQL 可能无法区分字段 {names}。</translation>
</message>
<message>
<source>SQL to run instead. A parameter, written as ${name}, is sent as a value.</source>
<translation>改为运行此 SQL。写成 ${name} 的参数会作为值传递。</translation>
</message>
<message>
<source>Sample</source>
<translation>抽样</translation>
</message>
<message>
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<source>Save a copy without one.</source>
<translation>请另存一份不带密码的副本。</translation>
</message>
<message>
<source>Save as</source>
<translation>另存为</translation>
</message>
<message>
<source>Save stream</source>
<translation>保存数据流</translation>
</message>
<message>
<source>Save the changes to '{name}'?</source>
<translation>是否保存对“{name}”的更改？</translation>
</message>
<message>
<source>Save the sheet by itself, or as a text file.</source>
<translation>请单独保存该工作表，或另存为文本文件。</translation>
</message>
<message>
<source>Save the stream as UTF-8.</source>
<translation>请以 UTF-8 编码保存数据流。</translation>
</message>
<message>
<source>Save this page</source>
<translation>保存此页</translation>
</message>
<message>
<source>Saving would overwrite '{path}', which '{id}' uses.</source>
<translation>保存会覆盖“{id}”正在使用的“{path}”。</translation>
</message>
<message>
<source>Say whether day, month or year comes first with the setting 'date_order'.</source>
<translation>请用 'date_order' 设置指明日、月、年哪个在前。</translation>
</message>
<message>
<source>Say which mark starts the decimals with the setting 'decimal'.</source>
<translation>请用 'decimal' 设置指明小数点符号。</translation>
</message>
<message>
<source>Say which with the setting 'header'.</source>
<translation>请用 'header' 设置指明是哪一种。</translation>
</message>
<message>
<source>Score</source>
<translation>得分</translation>
</message>
<message>
<source>Score bands</source>
<translation>得分分段数</translation>
</message>
<message>
<source>Score prepared fields, as they reach the nugget</source>
<translation>对已准备好的字段（即到达模型块的字段）评分</translation>
</message>
<message>
<source>Score the fields that reach the nugget, instead of those of the source.</source>
<translation>对到达模型块的字段评分，而不是数据源的字段。</translation>
</message>
<message>
<source>Score with them</source>
<translation>用现有模型评分</translation>
</message>
<message>
<source>Scored by the model of '{target}' that was trained at {time} on {count:,} records of {sources}.</source>
<translation>评分所用的是“{target}”的模型，该模型于 {time} 用 {sources} 的 {count:,} 条记录训练。</translation>
</message>
<message>
<source>Scores records with a trained model, adding its prediction and its confidence.

Running a modeling node makes a nugget, and running that node again refreshes it. For a flag target it also adds the raw propensity: the chance of the true value.</source>
<translation>用训练好的模型为记录评分，添加预测值及其置信度。

运行建模节点会生成模型块，再次运行该节点则会更新它。对于标志目标，还会添加原始倾向得分，即取真值的概率。</translation>
</message>
<message>
<source>Second</source>
<translation>第二个</translation>
</message>
<message>
<source>Second wins</source>
<translation>第二个胜出</translation>
</message>
<message>
<source>Seed</source>
<translation>随机种子</translation>
</message>
<message>
<source>Select</source>
<translation>选择</translation>
</message>
<message>
<source>Select all</source>
<translation>全选</translation>
</message>
<message>
<source>Select node, for the selection</source>
<translation>选择节点：所选内容</translation>
</message>
<message>
<source>Select one at least.</source>
<translation>请至少选择一个。</translation>
</message>
<message>
<source>Semicolon</source>
<translation>分号</translation>
</message>
<message>
<source>Separator</source>
<translation>分隔符</translation>
</message>
<message>
<source>Set 'mode' to append or replace, or choose another name.</source>
<translation>请将 'mode' 设为“追加”（append）或“替换”（replace），或另选一个名称。</translation>
</message>
<message>
<source>Set a stream parameter.</source>
<translation>设置数据流参数。</translation>
</message>
<message>
<source>Set to Flag</source>
<translation>设为标志</translation>
</message>
<message>
<source>Sets each field's measurement level and role, and which values count as missing.

Give one field the role Target, for models to predict. Fields that you leave alone keep what their values suggest.</source>
<translation>设置各字段的测量级别和角色，以及哪些值视为缺失值。

请将一个字段的角色设为“目标”，供模型预测。未改动的字段沿用根据其取值推断的设置。</translation>
</message>
<message>
<source>Setting</source>
<translation>设置项</translation>
</message>
<message>
<source>Settings</source>
<translation>设置</translation>
</message>
<message>
<source>Settings belong inside 'settings'.</source>
<translation>各项设置应写在 'settings' 之内。</translation>
</message>
<message>
<source>Settings have changed since its model was trained, and that model is used as it is. To train it again, run its builder or use --retrain.</source>
<translation>模型训练之后设置有过更改，当前仍按原样使用该模型。如需重新训练，请运行其建模节点或使用 --retrain。</translation>
</message>
<message>
<source>Settings or data have changed since its model was trained. Run all, to renew it.</source>
<translation>模型训练之后设置或数据有过更改。请选择“全部运行”来更新模型。</translation>
</message>
<message>
<source>Several fields have the role '{role}': {names}.</source>
<translation>有多个字段的角色为“{role}”：{names}。</translation>
</message>
<message>
<source>Share</source>
<translation>占比</translation>
</message>
<message>
<source>Share of the hits</source>
<translation>占全部命中的比例</translation>
</message>
<message>
<source>Sheet</source>
<translation>工作表</translation>
</message>
<message>
<source>Shift</source>
<translation>偏移</translation>
</message>
<message>
<source>Shortcuts</source>
<translation>快捷键</translation>
</message>
<message>
<source>Shorten them, as with a Filter node.</source>
<translation>请缩短这些名称，例如用“过滤”节点。</translation>
</message>
<message>
<source>Show</source>
<translation>显示</translation>
</message>
<message>
<source>Show shares</source>
<translation>显示占比</translation>
</message>
<message>
<source>Show the working behind the selected record's score</source>
<translation>显示所选记录得分的计算过程</translation>
</message>
<message>
<source>Show what a perfect model would give.</source>
<translation>显示完美模型所能达到的效果。</translation>
</message>
<message>
<source>Show what taking records at random would give.</source>
<translation>显示随机选取记录的效果。</translation>
</message>
<message>
<source>Show working</source>
<translation>显示计算过程</translation>
</message>
<message>
<source>Shows the records.</source>
<translation>显示记录。</translation>
</message>
<message>
<source>Significance level</source>
<translation>显著性水平</translation>
</message>
<message>
<source>Simplified Chinese (GB18030)</source>
<translation>简体中文（GB18030）</translation>
</message>
<message>
<source>Skipped: the data has no {names}.</source>
<translation>已跳过：数据中没有 {names}。</translation>
</message>
<message>
<source>Smoothing</source>
<translation>平滑</translation>
</message>
<message>
<source>Some of the models in this branch learned from these records, and some did not.</source>
<translation>此分支中有的模型是用这些记录训练的，有的不是。</translation>
</message>
<message>
<source>Some of the models predict '{name}' as a number, and some as classes.</source>
<translation>有的模型将“{name}”作为数值预测，有的则作为类别预测。</translation>
</message>
<message>
<source>Something went wrong. Your stream is as it was, and can be saved.</source>
<translation>出现了问题。数据流未受影响，仍可保存。</translation>
</message>
<message>
<source>Sort</source>
<translation>排序</translation>
</message>
<message>
<source>Sources</source>
<translation>数据源</translation>
</message>
<message>
<source>Space</source>
<translation>空格</translation>
</message>
<message>
<source>Spell them as in the training data.</source>
<translation>请使其写法与训练数据一致。</translation>
</message>
<message>
<source>Spell them as in training, as with a Reclassify node, or train it again.</source>
<translation>请按训练时的写法书写（例如用“重新分类”节点），或重新训练。</translation>
</message>
<message>
<source>Stable</source>
<translation>稳定</translation>
</message>
<message>
<source>Standard deviation</source>
<translation>标准差</translation>
</message>
<message>
<source>Standard error</source>
<translation>标准误</translation>
</message>
<message>
<source>Start some, with 'dask worker'.</source>
<translation>请用“dask worker”启动一些。</translation>
</message>
<message>
<source>Statistic</source>
<translation>统计量</translation>
</message>
<message>
<source>Statistics</source>
<translation>统计量</translation>
</message>
<message>
<source>Steps for {subject}</source>
<translation>{subject} 的学习步骤</translation>
</message>
<message>
<source>Stop</source>
<translation>停止</translation>
</message>
<message>
<source>Stopped.</source>
<translation>已停止。</translation>
</message>
<message>
<source>Stratified</source>
<translation>分层</translation>
</message>
<message>
<source>Stratify by</source>
<translation>分层字段</translation>
</message>
<message>
<source>Stream</source>
<translation>数据流</translation>
</message>
<message>
<source>Streams</source>
<translation>数据流</translation>
</message>
<message>
<source>Streams (*.json);;All files (*)</source>
<translation>数据流 (*.json);;所有文件 (*)</translation>
</message>
<message>
<source>String</source>
<translation>字符串</translation>
</message>
<message>
<source>Style</source>
<translation>样式</translation>
</message>
<message>
<source>Suffix</source>
<translation>后缀</translation>
</message>
<message>
<source>Sum</source>
<translation>总和</translation>
</message>
<message>
<source>Summarises numbers and dates, and gives their correlations. Missing values are skipped.</source>
<translation>计算数值和日期的汇总统计量及其相关系数。缺失值不计入。</translation>
</message>
<message>
<source>Summary</source>
<translation>摘要</translation>
</message>
<message>
<source>Surrogates</source>
<translation>替代分裂数</translation>
</message>
<message>
<source>Tab</source>
<translation>制表符</translation>
</message>
<message>
<source>Table</source>
<translation>数据表</translation>
</message>
<message>
<source>Take the first record, and every nth after it.</source>
<translation>取第一条记录，之后每 n 条取一条。</translation>
</message>
<message>
<source>Take the most confident rule that fires, or let them all vote with their confidence.</source>
<translation>在被触发的规则中取置信度最高的一条，或让它们都按置信度投票。</translation>
</message>
<message>
<source>Takes some of the records, in their order.</source>
<translation>抽取部分记录，并保持原有顺序。</translation>
</message>
<message>
<source>Taking records from the highest score down: the share of all hits found; how many times chance that is; the share that are hits; what they earn; or hits against false alarms.</source>
<translation>按得分从高到低选取记录时，各图依次表示：已找到的命中占全部命中的比例；该比例是随机选取的多少倍；所选记录的命中率；所得利润；命中与误报的对比。</translation>
</message>
<message>
<source>Target</source>
<translation>目标</translation>
</message>
<message>
<source>Task</source>
<translation>任务</translation>
</message>
<message>
<source>Test</source>
<translation>分裂条件</translation>
</message>
<message>
<source>Test of independence</source>
<translation>独立性检验</translation>
</message>
<message>
<source>Testing (%)</source>
<translation>测试（%）</translation>
</message>
<message>
<source>Testing from</source>
<translation>测试起始日期</translation>
</message>
<message>
<source>Testing starts at {date}.</source>
<translation>测试从 {date} 开始。</translation>
</message>
<message>
<source>Text</source>
<translation>文本</translation>
</message>
<message>
<source>Text Export</source>
<translation>文本导出</translation>
</message>
<message>
<source>Text File</source>
<translation>文本文件</translation>
</message>
<message>
<source>Textbook: CART and naive Bayes</source>
<translation>教材示例：CART 与朴素贝叶斯</translation>
</message>
<message>
<source>Textbook: ID3, step by step</source>
<translation>教材示例：ID3 分步演示</translation>
</message>
<message>
<source>Textbook: PRISM rules</source>
<translation>教材示例：PRISM 规则</translation>
</message>
<message>
<source>Texts that mean no value in any field, such as "unknown".</source>
<translation>在任何字段中都表示没有值的文本，例如“未知”。</translation>
</message>
<message>
<source>That link would form a cycle.</source>
<translation>该连接会形成环路。</translation>
</message>
<message>
<source>That node ends a branch: it passes no records on.</source>
<translation>该节点是分支的终点，不向下游传递记录。</translation>
</message>
<message>
<source>That node takes no more inputs. Remove its link first.</source>
<translation>该节点不能再接受更多输入。请先删除它现有的连接。</translation>
</message>
<message>
<source>That would overwrite the stream.</source>
<translation>这会覆盖数据流文件。</translation>
</message>
<message>
<source>The .names file, or a file of cases that has one beside it.</source>
<translation>.names 文件，或同一文件夹中有对应 .names 文件的样本文件。</translation>
</message>
<message>
<source>The DataFrame has no columns.</source>
<translation>该 DataFrame 没有任何列。</translation>
</message>
<message>
<source>The JSON has too long a number.</source>
<translation>JSON 中有数字过长。</translation>
</message>
<message>
<source>The JSON is broken at line {line}, column {column}: {reason}.</source>
<translation>JSON 在第 {line} 行第 {column} 列有误：{reason}。</translation>
</message>
<message>
<source>The JSON is nested too deeply: more than {most} levels.</source>
<translation>JSON 嵌套过深：超过了 {most} 层。</translation>
</message>
<message>
<source>The address holds a password, which would be saved with the stream. Put that in the keyring, or in an environment variable that 'password_variable' names.</source>
<translation>地址中含有密码，会随数据流一起保存。请将密码存入系统密钥环，或存入 'password_variable' 所指定的环境变量。</translation>
</message>
<message>
<source>The arrow keys; with Shift to select several</source>
<translation>方向键；按住 Shift 可多选</translation>
</message>
<message>
<source>The baseline always predicts the commonest class, '{value}'.</source>
<translation>基线总是预测最常见的类别“{value}”。</translation>
</message>
<message>
<source>The baseline always predicts the mean, {value}.</source>
<translation>基线总是预测均值 {value}。</translation>
</message>
<message>
<source>The bins or fills of '{name}' are not those that the model learned from.</source>
<translation>“{name}”的分箱或填充方式与模型训练时不同。</translation>
</message>
<message>
<source>The categories in order, for an ordinal field.</source>
<translation>有序字段的各个类别，按顺序排列。</translation>
</message>
<message>
<source>The cells to read, as B3:F100, or from B3 on. By default the table is found.</source>
<translation>要读取的单元格，如 B3:F100，或写 B3 表示从该处开始。默认自动查找表格。</translation>
</message>
<message>
<source>The character between values.</source>
<translation>分隔各个值的字符。</translation>
</message>
<message>
<source>The class to look for; by default a flag's true value, or else the rarest class. For a number, a hit is a value above this; by default, above the median.</source>
<translation>要寻找的类别；默认为标志的真值，非标志目标则为最稀有的类别。对于数值目标，大于此值即为命中；默认以中位数为界。</translation>
</message>
<message>
<source>The cluster at '{address}' failed: {reason}</source>
<translation>“{address}”处的集群出错：{reason}</translation>
</message>
<message>
<source>The confidence of {names} is gone.</source>
<translation>{names} 的置信度字段已不存在。</translation>
</message>
<message>
<source>The connection was lost.</source>
<translation>连接已断开。</translation>
</message>
<message>
<source>The data has changed since the stream's models were trained.</source>
<translation>数据流中的模型训练之后，数据有过变化。</translation>
</message>
<message>
<source>The data has no such field. Clear this row to forget it.</source>
<translation>数据中没有此字段。清除此行即可移除其设置。</translation>
</message>
<message>
<source>The data has no {names}, so no record is dropped for its value of that.</source>
<translation>数据中没有 {names}，因此不会因它的取值而丢弃任何记录。</translation>
</message>
<message>
<source>The data has no {names}.</source>
<translation>数据中没有 {names}。</translation>
</message>
<message>
<source>The data lacks fields that the model needs: {names}.</source>
<translation>数据缺少模型所需的字段：{names}。</translation>
</message>
<message>
<source>The database has no table '{name}'.</source>
<translation>数据库中没有数据表“{name}”。</translation>
</message>
<message>
<source>The database said: {reason}.</source>
<translation>数据库返回：{reason}。</translation>
</message>
<message>
<source>The database takes names of {most} bytes, and not {names}.</source>
<translation>该数据库的名称最长为 {most} 字节，无法使用 {names}。</translation>
</message>
<message>
<source>The database's driver, {name}, is not installed.</source>
<translation>未安装数据库驱动程序 {name}。</translation>
</message>
<message>
<source>The default has the byte-order mark that Excel needs in order to read Chinese.</source>
<translation>默认编码带有字节顺序标记（BOM），Excel 需要它才能正确读取中文。</translation>
</message>
<message>
<source>The encoding {encoding} cannot hold '{text}'.</source>
<translation>{encoding} 编码无法表示“{text}”。</translation>
</message>
<message>
<source>The environment variable '{name}' is not set.</source>
<translation>未设置环境变量“{name}”。</translation>
</message>
<message>
<source>The environment variable that holds the password. By default the keyring is asked.</source>
<translation>存放密码的环境变量。默认从系统密钥环获取密码。</translation>
</message>
<message>
<source>The errors that pessimistic pruning adds for each leaf.</source>
<translation>悲观剪枝为每个叶节点附加的错误数。</translation>
</message>
<message>
<source>The expression has more than {most:,} characters.</source>
<translation>表达式超过 {most:,} 个字符。</translation>
</message>
<message>
<source>The expression is nested more than {most} deep.</source>
<translation>表达式的嵌套超过 {most} 层。</translation>
</message>
<message>
<source>The field along the bottom.</source>
<translation>横轴上的字段。</translation>
</message>
<message>
<source>The field to predict. By default, the one whose role is Target.</source>
<translation>要预测的字段。默认为角色是“目标”的字段。</translation>
</message>
<message>
<source>The field to sort by.</source>
<translation>排序所依据的字段。</translation>
</message>
<message>
<source>The field to summarise.</source>
<translation>要汇总的字段。</translation>
</message>
<message>
<source>The field up the side.</source>
<translation>纵轴上的字段。</translation>
</message>
<message>
<source>The field whose values are the columns.</source>
<translation>以其取值作为列的字段。</translation>
</message>
<message>
<source>The field whose values are the rows.</source>
<translation>以其取值作为行的字段。</translation>
</message>
<message>
<source>The field whose values to count.</source>
<translation>要统计其各取值记录数的字段。</translation>
</message>
<message>
<source>The fields in which records must agree to be duplicates. By default, all.</source>
<translation>这些字段的值都相同的记录视为重复。默认为全部字段。</translation>
</message>
<message>
<source>The fields in which records must agree. A missing value matches nothing.</source>
<translation>记录须在这些字段上取值相同。缺失值不与任何值匹配。</translation>
</message>
<message>
<source>The fields to bin. By default, every continuous input. ChiMerge also takes categories.</source>
<translation>要分箱的字段。默认为所有连续输入。ChiMerge 也可处理分类字段。</translation>
</message>
<message>
<source>The fields to fill. For a mean, median or mode, by default every input.</source>
<translation>要填充的字段。用均值、中位数或众数填充时，默认为所有输入。</translation>
</message>
<message>
<source>The fields to predict from. By default, all whose role is Input.</source>
<translation>用于预测的字段。默认为角色是“输入”的所有字段。</translation>
</message>
<message>
<source>The fields to remove.</source>
<translation>要移除的字段。</translation>
</message>
<message>
<source>The fields to summarise.</source>
<translation>要汇总的字段。</translation>
</message>
<message>
<source>The fields whose values to change.</source>
<translation>要更改取值的字段。</translation>
</message>
<message>
<source>The file '{path}' changed while it was in use.</source>
<translation>文件“{path}”在使用过程中发生了变化。</translation>
</message>
<message>
<source>The file '{path}' does not exist.</source>
<translation>文件“{path}”不存在。</translation>
</message>
<message>
<source>The file '{path}' is empty.</source>
<translation>文件“{path}”为空。</translation>
</message>
<message>
<source>The file '{path}' vanished while it was in use.</source>
<translation>文件“{path}”在使用过程中消失了。</translation>
</message>
<message>
<source>The file to read; or a folder, or a pattern with *, for several.</source>
<translation>要读取的文件；如有多个，可填文件夹或带 * 的模式。</translation>
</message>
<message>
<source>The file to write. An earlier one is replaced only when the new one is complete.</source>
<translation>要写入的文件。新文件完整写出后才会替换原有文件。</translation>
</message>
<message>
<source>The file was read as {encoding}.</source>
<translation>文件已按 {encoding} 编码读取。</translation>
</message>
<message>
<source>The first date of testing, such as 2025-07-01. By default the shares decide it.</source>
<translation>测试的起始日期，如 2025-07-01。默认由各分区的比例决定。</translation>
</message>
<message>
<source>The first row is read as data, not as names.</source>
<translation>第一行已作为数据读取，而非字段名。</translation>
</message>
<message>
<source>The first rule that applies decides.</source>
<translation>由第一条适用的规则决定。</translation>
</message>
<message>
<source>The first {count} fields are drawn.</source>
<translation>只绘制了前 {count} 个字段。</translation>
</message>
<message>
<source>The key '{key}' stands twice in one object.</source>
<translation>键“{key}”在同一个对象中出现了两次。</translation>
</message>
<message>
<source>The keys repeat so often that they would make {count:,} records.</source>
<translation>键值重复过多，会产生 {count:,} 条记录。</translation>
</message>
<message>
<source>The language will change when FlowStudio next starts.</source>
<translation>语言将在 FlowStudio 下次启动时更改。</translation>
</message>
<message>
<source>The last row holds totals, and was passed over.</source>
<translation>最后一行是合计，已跳过。</translation>
</message>
<message>
<source>The learner that grows the tree. Only CART predicts a number.</source>
<translation>用于生成树的算法。只有 CART 能预测数值。</translation>
</message>
<message>
<source>The learners to try.</source>
<translation>要尝试的算法。</translation>
</message>
<message>
<source>The links form a cycle: {path}.</source>
<translation>这些连接形成了环路：{path}。</translation>
</message>
<message>
<source>The m-estimate adds so many records to each class, spread evenly over the categories.</source>
<translation>m 估计为每个类别增加这么多条记录，并平均分给各个取值。</translation>
</message>
<message>
<source>The mark before a number's decimals.</source>
<translation>数字中小数部分之前的符号。</translation>
</message>
<message>
<source>The members vote, each with its confidence.</source>
<translation>各成员按各自的置信度投票。</translation>
</message>
<message>
<source>The members vote.</source>
<translation>各成员投票。</translation>
</message>
<message>
<source>The members' results are added up.</source>
<translation>各成员的结果相加。</translation>
</message>
<message>
<source>The members' results are averaged.</source>
<translation>各成员的结果取平均。</translation>
</message>
<message>
<source>The memory is full.</source>
<translation>内存不足。</translation>
</message>
<message>
<source>The model did not learn from this very table, so every record is marked New.</source>
<translation>模型不是用这张数据表训练的，因此所有记录都标记为 New。</translation>
</message>
<message>
<source>The model has too many fields or classes for the columns that SQL allows.</source>
<translation>模型的字段或类别过多，超出了 SQL 允许的列数。</translation>
</message>
<message>
<source>The model knows {texts} in '{name}', which pandas may have read as missing. If so, read the file with keep_default_na=False.</source>
<translation>模型在“{name}”中见过 {texts}，而 pandas 可能已把它读成缺失值。若是如此，请用 keep_default_na=False 读取文件。</translation>
</message>
<message>
<source>The model learned from these records under another partition, or under none.</source>
<translation>模型用这些记录训练时，采用的是另一种分区，或没有分区。</translation>
</message>
<message>
<source>The model needs dates in '{name}', which has {values}.</source>
<translation>模型要求“{name}”为日期，但其中有 {values}。</translation>
</message>
<message>
<source>The model needs numbers in '{name}', which has {values}.</source>
<translation>模型要求“{name}”为数值，但其中有 {values}。</translation>
</message>
<message>
<source>The models above it predict {names}.</source>
<translation>上游的模型预测的是 {names}。</translation>
</message>
<message>
<source>The name of a field with the number of records. Leave it empty for none.</source>
<translation>存放记录数的字段的名称。留空则不生成该字段。</translation>
</message>
<message>
<source>The name of a new field, for the number of the input that each record came from.</source>
<translation>新字段的名称，该字段存放每条记录来自第几个输入。</translation>
</message>
<message>
<source>The name of a workbook must end in .xlsx.</source>
<translation>工作簿的文件名必须以 .xlsx 结尾。</translation>
</message>
<message>
<source>The name of an image must end in .png or .svg.</source>
<translation>图片的文件名必须以 .png 或 .svg 结尾。</translation>
</message>
<message>
<source>The name of its one sheet.</source>
<translation>其中唯一一个工作表的名称。</translation>
</message>
<message>
<source>The name of the new field.</source>
<translation>新字段的名称。</translation>
</message>
<message>
<source>The new field has no name.</source>
<translation>新字段没有名称。</translation>
</message>
<message>
<source>The new value.</source>
<translation>新的值。</translation>
</message>
<message>
<source>The node type '{id}' exists already.</source>
<translation>节点类型“{id}”已存在。</translation>
</message>
<message>
<source>The node type '{id}' lacks a title or a palette.</source>
<translation>节点类型“{id}”缺少标题或所属面板。</translation>
</message>
<message>
<source>The node type '{type}' is not installed.</source>
<translation>未安装节点类型“{type}”。</translation>
</message>
<message>
<source>The nugget, or its modeling node.</source>
<translation>模型块，或其建模节点。</translation>
</message>
<message>
<source>The numbers or dates to count.</source>
<translation>要统计的数值或日期字段。</translation>
</message>
<message>
<source>The order of '{name}' is {values}.</source>
<translation>“{name}”的顺序为 {values}。</translation>
</message>
<message>
<source>The order of '{name}' leaves out {values}.</source>
<translation>“{name}”的顺序中遗漏了 {values}。</translation>
</message>
<message>
<source>The parameter '{name}' cannot be {value}.</source>
<translation>参数“{name}”不能是 {value}。</translation>
</message>
<message>
<source>The partition field '{name}' has the value '{value}'.</source>
<translation>分区字段“{name}”中有值“{value}”。</translation>
</message>
<message>
<source>The partition's key is gone, so folds could not keep its records together.</source>
<translation>分区所用的键字段已不存在，分折时无法将键值相同的记录放在一起。</translation>
</message>
<message>
<source>The partitions below it, {names}, keep different rows for testing.</source>
<translation>下游的分区节点 {names} 留作测试的行各不相同。</translation>
</message>
<message>
<source>The path {path} holds a control character.</source>
<translation>路径 {path} 含有控制字符。</translation>
</message>
<message>
<source>The plug-in '{name}' was not loaded: {reason}</source>
<translation>未能加载插件“{name}”：{reason}</translation>
</message>
<message>
<source>The population stability index (PSI) compares these {count:,} records with those that the model learned from. From 0.1 above chance a shift is moderate, and from 0.25 large. Fewer than 100 records cannot tell.</source>
<translation>群体稳定性指数（PSI）把这 {count:,} 条记录与模型训练所用的记录相比较。比随机水平高出 0.1 以上为中等偏移，高出 0.25 以上为显著偏移。记录少于 100 条时无法判断。</translation>
</message>
<message>
<source>The predictions to combine. By default, those of every nugget above.</source>
<translation>要合成的预测。默认为上游所有模型块的预测。</translation>
</message>
<message>
<source>The preview appears here when the settings are complete.</source>
<translation>设置完成后，预览将显示在这里。</translation>
</message>
<message>
<source>The prior</source>
<translation>先验概率</translation>
</message>
<message>
<source>The query gives no columns.</source>
<translation>该查询没有返回任何列。</translation>
</message>
<message>
<source>The same name</source>
<translation>同名字段</translation>
</message>
<message>
<source>The same seed and the same records give the same partitions.</source>
<translation>随机种子和记录相同时，得到的分区也相同。</translation>
</message>
<message>
<source>The same seed and the same records give the same sample.</source>
<translation>随机种子和记录相同时，得到的样本也相同。</translation>
</message>
<message>
<source>The scheduler at '{address}' has no workers.</source>
<translation>“{address}”处的调度器没有工作进程。</translation>
</message>
<message>
<source>The scheduler has no address.</source>
<translation>没有给出调度器的地址。</translation>
</message>
<message>
<source>The separator must be one character, and not a quote.</source>
<translation>分隔符必须是单个字符，且不能是引号。</translation>
</message>
<message>
<source>The setting '{name}' cannot be {value}.</source>
<translation>设置“{name}”不能为 {value}。</translation>
</message>
<message>
<source>The setting '{name}' is missing.</source>
<translation>缺少设置“{name}”。</translation>
</message>
<message>
<source>The share of records that models learn from.</source>
<translation>供模型学习的记录所占的比例。</translation>
</message>
<message>
<source>The share that no model sees, kept to judge them.</source>
<translation>不让任何模型见到、留作评估的记录所占的比例。</translation>
</message>
<message>
<source>The share to take, exactly.</source>
<translation>抽取的比例，严格按此比例抽取。</translation>
</message>
<message>
<source>The sheet '{sheet}' has nothing to read.</source>
<translation>工作表“{sheet}”中没有可读取的内容。</translation>
</message>
<message>
<source>The split, and those that it beat</source>
<translation>该分裂及其胜过的候选分裂</translation>
</message>
<message>
<source>The stream has format {found}, from a later FlowStudio.</source>
<translation>此数据流的格式版本为 {found}，来自更高版本的 FlowStudio。</translation>
</message>
<message>
<source>The stream has more than {nodes:,} nodes or {links:,} links.</source>
<translation>数据流的节点超过 {nodes:,} 个，或连线超过 {links:,} 条。</translation>
</message>
<message>
<source>The stream has no node '{id}'.</source>
<translation>数据流中没有节点“{id}”。</translation>
</message>
<message>
<source>The stream has no parameter '{name}'.</source>
<translation>数据流中没有参数“{name}”。</translation>
</message>
<message>
<source>The stream's file has changed on disk.</source>
<translation>磁盘上的数据流文件已更改。</translation>
</message>
<message>
<source>The strongest</source>
<translation>相关性最强的字段对</translation>
</message>
<message>
<source>The sum of '{name}' grows past 19 digits.</source>
<translation>“{name}”的总和超过了 19 位。</translation>
</message>
<message>
<source>The table '{name}' exists already.</source>
<translation>数据表“{name}”已存在。</translation>
</message>
<message>
<source>The table for SQL.</source>
<translation>SQL 所用的表。</translation>
</message>
<message>
<source>The table has no name.</source>
<translation>该表没有名称。</translation>
</message>
<message>
<source>The table is empty.</source>
<translation>数据表为空。</translation>
</message>
<message>
<source>The table or view to read, perhaps as schema.table.</source>
<translation>要读取的数据表或视图，可写成 schema.table。</translation>
</message>
<message>
<source>The table to write, perhaps as schema.table.</source>
<translation>要写入的数据表，可写成 schema.table。</translation>
</message>
<message>
<source>The tables to show. A residual is the count less what independence would give.</source>
<translation>要显示的表。残差是实际频数减去假定独立时的期望频数。</translation>
</message>
<message>
<source>The target '{name}' cannot be binned by itself.</source>
<translation>目标“{name}”不能以其自身为依据分箱。</translation>
</message>
<message>
<source>The target '{name}' does not hold numbers.</source>
<translation>目标“{name}”不是数值字段。</translation>
</message>
<message>
<source>The target '{name}' has infinite or enormous values.</source>
<translation>目标“{name}”含有无穷大或过大的值。</translation>
</message>
<message>
<source>The target '{name}' has {count:,} classes.</source>
<translation>目标“{name}”有 {count:,} 个类别。</translation>
</message>
<message>
<source>The target '{name}' is continuous, but this model predicts classes.</source>
<translation>目标“{name}”是连续字段，但此模型预测的是类别。</translation>
</message>
<message>
<source>The target '{name}' is typeless.</source>
<translation>目标“{name}”是无类型字段。</translation>
</message>
<message>
<source>The text {text} holds a broken character.</source>
<translation>文本 {text} 含有损坏的字符。</translation>
</message>
<message>
<source>The training records are all of one class, so the tree is one leaf.</source>
<translation>训练记录全属同一类别，因此树只有一个叶节点。</translation>
</message>
<message>
<source>The training records are all of one class.</source>
<translation>训练记录全属同一类别。</translation>
</message>
<message>
<source>The tree is one leaf: no split predicted better than the commonest class. If a rare class matters, set the priors to equal, or give its errors a cost.</source>
<translation>树只有一个叶节点：任何分裂都不比直接预测最常见的类别更好。如果稀有类别很重要，请将先验概率设为相等，或为该类别的误分类设置成本。</translation>
</message>
<message>
<source>The tree is one leaf: no split predicted better than the mean.</source>
<translation>树只有一个叶节点：任何分裂都不比直接预测均值更好。</translation>
</message>
<message>
<source>The tree is one leaf: under these priors and costs, no split did better.</source>
<translation>树只有一个叶节点：在当前的先验概率和成本下，任何分裂都没有带来改善。</translation>
</message>
<message>
<source>The true value and the false value must differ.</source>
<translation>真值和假值不能相同。</translation>
</message>
<message>
<source>The upper limit that pruning by confidence puts on a leaf's errors.</source>
<translation>按置信度剪枝时，叶节点错误数上限的估计方法。</translation>
</message>
<message>
<source>The value of a flag that propensities are of.</source>
<translation>标志字段中，倾向得分所针对的那个值。</translation>
</message>
<message>
<source>The value that they all take.</source>
<translation>其他值统一改为此值。</translation>
</message>
<message>
<source>The value where the condition is not true.</source>
<translation>条件不成立时的值。</translation>
</message>
<message>
<source>The weights in '{name}' are not all numbers from 0 to 10^15.</source>
<translation>“{name}”中的权重并非都是 0 到 10^15 之间的数值。</translation>
</message>
<message>
<source>The workbook to read; or a folder, or a pattern with *, for several.</source>
<translation>要读取的工作簿；如有多个，可填文件夹或带 * 的模式。</translation>
</message>
<message>
<source>The workbook to write. An earlier one is replaced, other sheets and all.</source>
<translation>要写入的工作簿。原有的工作簿会被整个替换，包括其中的其他工作表。</translation>
</message>
<message>
<source>The worker at '{address}' lacks FlowStudio {version}.</source>
<translation>“{address}”处的工作进程没有 FlowStudio {version}。</translation>
</message>
<message>
<source>The working is kept for at most {most} records.</source>
<translation>记录不超过 {most} 条时才保留计算过程。</translation>
</message>
<message>
<source>Their names in the later inputs, in the same order, if they differ.</source>
<translation>键在后续输入中的名称不同时，按相同的顺序在此列出。</translation>
</message>
<message>
<source>Theme</source>
<translation>主题</translation>
</message>
<message>
<source>There are more than {most:,} fields.</source>
<translation>字段超过了 {most:,} 个。</translation>
</message>
<message>
<source>There are more than {most:,} training rows.</source>
<translation>训练行超过 {most:,} 行。</translation>
</message>
<message>
<source>There are no testing records.</source>
<translation>没有测试记录。</translation>
</message>
<message>
<source>There are records, or keys, for only {count} folds.</source>
<translation>记录或键值只够分成 {count} 折。</translation>
</message>
<message>
<source>There are too few training records, or keys, to cross-validate by.</source>
<translation>训练记录或键值太少，无法进行交叉验证。</translation>
</message>
<message>
<source>There is already a field named '{name}'.</source>
<translation>已有名为“{name}”的字段。</translation>
</message>
<message>
<source>There is no continuous field.</source>
<translation>没有连续字段。</translation>
</message>
<message>
<source>There is no display to open the studio on.</source>
<translation>没有可用于打开工作台的图形显示环境。</translation>
</message>
<message>
<source>There is no encoding '{name}'. Try utf-8 or gb18030.</source>
<translation>没有“{name}”这种编码。请尝试 utf-8 或 gb18030。</translation>
</message>
<message>
<source>There is no field '{name}'.</source>
<translation>没有字段“{name}”。</translation>
</message>
<message>
<source>There is no file such as '{path}'.</source>
<translation>没有与“{path}”匹配的文件。</translation>
</message>
<message>
<source>There is no format '{name}'.</source>
<translation>没有“{name}”这种格式。</translation>
</message>
<message>
<source>There is no partition. If the model learned from these records, these are training figures, and better than it will do on new ones.</source>
<translation>没有分区。如果模型正是用这些记录训练的，那么这些是训练指标，会优于它在新记录上的表现。</translation>
</message>
<message>
<source>There is no prediction.</source>
<translation>没有预测值。</translation>
</message>
<message>
<source>There is no row {row}.</source>
<translation>没有第 {row} 行。</translation>
</message>
<message>
<source>There is no setting '{name}'.</source>
<translation>没有名为“{name}”的设置。</translation>
</message>
<message>
<source>There is no sheet '{sheet}'.</source>
<translation>没有工作表“{sheet}”。</translation>
</message>
<message>
<source>There is no target field.</source>
<translation>没有目标字段。</translation>
</message>
<message>
<source>There is no training row.</source>
<translation>没有训练行。</translation>
</message>
<message>
<source>There is nothing to run.</source>
<translation>没有可运行的内容。</translation>
</message>
<message>
<source>There is nothing to work out.</source>
<translation>没有要计算的内容。</translation>
</message>
<message>
<source>These come first, in the order in which they are chosen.</source>
<translation>这些字段按选择的顺序排在最前。</translation>
</message>
<message>
<source>This is not UTF-8 text.</source>
<translation>这不是 UTF-8 文本。</translation>
</message>
<message>
<source>This is not a stream.</source>
<translation>这不是数据流。</translation>
</message>
<message>
<source>This method needs a target field.</source>
<translation>此方法需要目标字段。</translation>
</message>
<message>
<source>This node has no settings.</source>
<translation>此节点没有设置项。</translation>
</message>
<message>
<source>This result has no records.</source>
<translation>此结果没有记录。</translation>
</message>
<message>
<source>Those nodes are linked already.</source>
<translation>这两个节点已经相连。</translation>
</message>
<message>
<source>Those that differ from their defaults are in bold.</source>
<translation>与默认值不同的以粗体显示。</translation>
</message>
<message>
<source>Three models, compared and combined</source>
<translation>比较并组合三个模型</translation>
</message>
<message>
<source>Timestamp</source>
<translation>时间戳</translation>
</message>
<message>
<source>To</source>
<translation>终点</translation>
</message>
<message>
<source>To run a stream without one: flowstudio run STREAM</source>
<translation>如需在没有图形界面时运行数据流：flowstudio run STREAM</translation>
</message>
<message>
<source>Total</source>
<translation>合计</translation>
</message>
<message>
<source>Total cost</source>
<translation>总成本</translation>
</message>
<message>
<source>Total shares</source>
<translation>总百分比</translation>
</message>
<message>
<source>Traditional Chinese (Big5)</source>
<translation>繁体中文（Big5）</translation>
</message>
<message>
<source>Train</source>
<translation>训练</translation>
</message>
<message>
<source>Train a model first.</source>
<translation>请先训练一个模型。</translation>
</message>
<message>
<source>Train again, instead of using stored models.</source>
<translation>重新训练，不使用已保存的模型。</translation>
</message>
<message>
<source>Train all again</source>
<translation>全部重新训练</translation>
</message>
<message>
<source>Train it again, as with --retrain.</source>
<translation>请重新训练，例如使用 --retrain。</translation>
</message>
<message>
<source>Train on a sample.</source>
<translation>请抽样后再训练。</translation>
</message>
<message>
<source>Train on the earliest records by this field, and test on the latest.</source>
<translation>按此字段，用最早的记录训练，用最晚的记录测试。</translation>
</message>
<message>
<source>Train them again</source>
<translation>重新训练</translation>
</message>
<message>
<source>Train them all on the same data, or score with each in a branch of its own.</source>
<translation>请用相同的数据训练所有模型，或让每个模型在各自的分支中评分。</translation>
</message>
<message>
<source>Trained</source>
<translation>训练时间</translation>
</message>
<message>
<source>Trained in this run.</source>
<translation>在本次运行中训练。</translation>
</message>
<message>
<source>Trained on</source>
<translation>训练数据</translation>
</message>
<message>
<source>Training (%)</source>
<translation>训练（%）</translation>
</message>
<message>
<source>Training error</source>
<translation>训练误差</translation>
</message>
<message>
<source>Training records</source>
<translation>训练记录</translation>
</message>
<message>
<source>Training rows left out for want of a target or a weight: {count:,}.</source>
<translation>因缺少目标或权重而排除的训练行数：{count:,}。</translation>
</message>
<message>
<source>Training, testing and validation add up to {total:g}. Make that 100.</source>
<translation>训练、测试和验证的比例之和为 {total:g}。请调整为 100。</translation>
</message>
<message>
<source>Tree</source>
<translation>决策树</translation>
</message>
<message>
<source>Tries trees, rules, naive Bayes, boosting and random forests, and combines the best.

It ranks them by cross-validation on the training records alone, and shows a leaderboard. Running it makes one nugget, which averages the winners' probabilities.</source>
<translation>尝试决策树、规则集、朴素贝叶斯、Boosting 和随机森林，并集成其中最好的模型。

只用训练记录做交叉验证来排名，并显示排行榜。运行后生成一个模型块，对优胜模型的概率取平均。</translation>
</message>
<message>
<source>True positive rate</source>
<translation>真正例率</translation>
</message>
<message>
<source>True value</source>
<translation>真值</translation>
</message>
<message>
<source>Turn on each nugget's 'probabilities', or choose another method.</source>
<translation>请启用各模型块的 'probabilities'，或选择其他方法。</translation>
</message>
<message>
<source>Turn the tree into simplified rules.</source>
<translation>将树转换为简化的规则。</translation>
</message>
<message>
<source>Two nodes have the id '{id}'.</source>
<translation>有两个节点的 id 都是“{id}”。</translation>
</message>
<message>
<source>Twoing</source>
<translation>Twoing</translation>
</message>
<message>
<source>Type</source>
<translation>类型</translation>
</message>
<message>
<source>Type it again.</source>
<translation>请重新输入。</translation>
</message>
<message>
<source>Type it in, or paste it.</source>
<translation>请手动输入或粘贴。</translation>
</message>
<message>
<source>Type its name and press Enter; or drag or double-click it</source>
<translation>输入名称后按 Enter；或拖动、双击它</translation>
</message>
<message>
<source>Typed</source>
<translation>手动输入</translation>
</message>
<message>
<source>Typed Table</source>
<translation>手动输入表</translation>
</message>
<message>
<source>Typed priors</source>
<translation>手动输入的先验概率</translation>
</message>
<message>
<source>Typeless</source>
<translation>无类型</translation>
</message>
<message>
<source>UTF-16</source>
<translation>UTF-16</translation>
</message>
<message>
<source>UTF-8</source>
<translation>UTF-8</translation>
</message>
<message>
<source>UTF-8, marked for Excel</source>
<translation>UTF-8（带 BOM，适用于 Excel）</translation>
</message>
<message>
<source>Undo</source>
<translation>撤销</translation>
</message>
<message>
<source>Unseen</source>
<translation>未见过</translation>
</message>
<message>
<source>Untitled</source>
<translation>未命名</translation>
</message>
<message>
<source>Upgrade FlowStudio to open it.</source>
<translation>请升级 FlowStudio 后再打开。</translation>
</message>
<message>
<source>Upgrade FlowStudio, or install the plug-in that trained it.</source>
<translation>请升级 FlowStudio，或安装训练该模型的插件。</translation>
</message>
<message>
<source>Upgrade FlowStudio, or the plug-in that provides it.</source>
<translation>请升级 FlowStudio 或提供该节点的插件。</translation>
</message>
<message>
<source>Use a list, as in sum_n or member, or several nodes.</source>
<translation>请改用列表（如 sum_n 或 member 中的写法），或分成多个节点。</translation>
</message>
<message>
<source>Use fewer rows or fields.</source>
<translation>请减少行数或字段数。</translation>
</message>
<message>
<source>Use fewer, or check that each record is on a line of its own.</source>
<translation>请减少字段，或检查每条记录是否各占一行。</translation>
</message>
<message>
<source>Used</source>
<translation>采用</translation>
</message>
<message>
<source>Validate a stream without running it.</source>
<translation>校验数据流，但不运行。</translation>
</message>
<message>
<source>Validation (%)</source>
<translation>验证（%）</translation>
</message>
<message>
<source>Validation error</source>
<translation>验证误差</translation>
</message>
<message>
<source>Value</source>
<translation>值</translation>
</message>
<message>
<source>Values</source>
<translation>取值</translation>
</message>
<message>
<source>Values that stand for no value, such as 99; or ranges, as 900..999 or ..-1.</source>
<translation>表示没有值的值，如 99；也可以是范围，如 900..999 或 ..-1。</translation>
</message>
<message>
<source>Variance</source>
<translation>方差</translation>
</message>
<message>
<source>Vertical bar</source>
<translation>竖线</translation>
</message>
<message>
<source>Visual data mining. Without a command, opens STREAM in the studio.</source>
<translation>可视化数据挖掘。不带命令时，在工作台中打开 STREAM。</translation>
</message>
<message>
<source>Vote</source>
<translation>投票</translation>
</message>
<message>
<source>Weight</source>
<translation>权重</translation>
</message>
<message>
<source>Western (Windows-1252)</source>
<translation>西欧（Windows-1252）</translation>
</message>
<message>
<source>What a flag holds where it is true. If both values are whole numbers, so is the flag.</source>
<translation>标志为真时的值。如果真值和假值都是整数，标志也存为整数。</translation>
</message>
<message>
<source>What a split is judged by.</source>
<translation>评价分裂优劣的标准。</translation>
</message>
<message>
<source>What a split of classes is judged by. Numbers are judged by squared error.</source>
<translation>预测类别时评价分裂优劣的标准。预测数值时按平方误差评价。</translation>
</message>
<message>
<source>What becomes of the values that are not listed. A gap stays a gap.</source>
<translation>如何处理未列出的值。缺失值仍保持缺失。</translation>
</message>
<message>
<source>What each hit that is taken brings in.</source>
<translation>每选中一条命中记录带来的收入。</translation>
</message>
<message>
<source>What it costs to take a record, hit or not.</source>
<translation>选取一条记录的成本，无论是否命中。</translation>
</message>
<message>
<source>What it does to '{name}', which the model uses, cannot be exported.</source>
<translation>模型用到了“{name}”，而该节点对它的处理无法导出。</translation>
</message>
<message>
<source>What it holds where it is false.</source>
<translation>标志为假时的值。</translation>
</message>
<message>
<source>What models do with the field.</source>
<translation>字段在模型中的用途。</translation>
</message>
<message>
<source>What tells {name}</source>
<translation>各字段对 {name} 的区分能力</translation>
</message>
<message>
<source>What the field is.</source>
<translation>字段的含义。</translation>
</message>
<message>
<source>What to change, by field name: level, role, values, missing, true_value, labels.</source>
<translation>按字段名列出要更改的内容：level、role、values、missing、true_value、labels。</translation>
</message>
<message>
<source>What to do with the records where it is true. Where it is null, they count as false.</source>
<translation>如何处理条件为真的记录。条件为 null 时按假处理。</translation>
</message>
<message>
<source>What to work out for each of them. Missing values are skipped; count is of the others.</source>
<translation>要为每个字段计算的统计量。缺失值不计入；“数量”指非缺失值的个数。</translation>
</message>
<message>
<source>What to work out.</source>
<translation>要计算的统计量。</translation>
</message>
<message>
<source>What values stand for, by value.</source>
<translation>各个值所代表的含义。</translation>
</message>
<message>
<source>Where a tested value is missing, another field stands in for it.</source>
<translation>被检验的值缺失时，由另一个字段代替。</translation>
</message>
<message>
<source>Where a tested value is missing, the record is divided among the rules.</source>
<translation>被检验的值缺失时，记录按比例分给各条规则。</translation>
</message>
<message>
<source>Where it is false or null, the other formula is used.</source>
<translation>条件为假或 null 时，使用另一个公式。</translation>
</message>
<message>
<source>Whether the first line holds the fields' names.</source>
<translation>第一行是否为字段名。</translation>
</message>
<message>
<source>Whether to write the fields' names.</source>
<translation>是否写出字段名。</translation>
</message>
<message>
<source>Which of them stands for the rest.</source>
<translation>以重复记录中的哪一条为代表。</translation>
</message>
<message>
<source>Whose predictions to combine, if the models above have several targets.</source>
<translation>上游模型有多个目标时，合成哪个目标的预测。</translation>
</message>
<message>
<source>Whose predictions to draw, if the models above have several targets.</source>
<translation>上游模型有多个目标时，绘制哪个目标的预测。</translation>
</message>
<message>
<source>Why each split won</source>
<translation>各次分裂的选择依据</translation>
</message>
<message>
<source>Winnow fields</source>
<translation>筛选字段</translation>
</message>
<message>
<source>Winnowing left out {names}.</source>
<translation>字段筛选排除了 {names}。</translation>
</message>
<message>
<source>With a suffix, the result is a new field, which models use in the old one's place.</source>
<translation>指定后缀时，结果存为新字段，模型会用它代替原字段。</translation>
</message>
<message>
<source>With bags, try only so many fields, drawn at random, at each split: a random forest.</source>
<translation>使用 Bagging 时，每次分裂只尝试随机抽取的这么多个字段，即随机森林。</translation>
</message>
<message>
<source>With more distinct values, start from so many bins of equal count. Null for no limit.</source>
<translation>不同取值多于此数时，先等频分成这么多箱。设为 null 表示不限。</translation>
</message>
<message>
<source>Work with reals instead, as in to_real(x).</source>
<translation>请改用实数计算，如 to_real(x)。</translation>
</message>
<message>
<source>Write ${{name}} in any setting to use one. A run from the command line can change it with -P.</source>
<translation>在任意设置中写 ${{name}} 即可使用参数。从命令行运行时可用 -P 更改它。</translation>
</message>
<message>
<source>Write '{text}' with an = and a value.</source>
<translation>请在“{text}”后写上 = 和一个值。</translation>
</message>
<message>
<source>Write a date as "2025-07-01", in quotes.</source>
<translation>日期请写成 "2025-07-01" 的形式，并带上引号。</translation>
</message>
<message>
<source>Write a date as 2025-07-01.</source>
<translation>日期请写成 2025-07-01 的形式。</translation>
</message>
<message>
<source>Write a number or null.</source>
<translation>请填写数值或 null。</translation>
</message>
<message>
<source>Write a number.</source>
<translation>请填写数值。</translation>
</message>
<message>
<source>Write a trained model as PMML, SQL or rules.</source>
<translation>把已训练的模型写成 PMML、SQL 或规则。</translation>
</message>
<message>
<source>Write each link as ["from", "to"].</source>
<translation>每条连接请写成 ["from", "to"] 的形式。</translation>
</message>
<message>
<source>Write it as postgresql://user@host/name.</source>
<translation>请写成 postgresql://user@host/name 的形式。</translation>
</message>
<message>
<source>Write it to another folder.</source>
<translation>请写到其他文件夹。</translation>
</message>
<message>
<source>Write one in its settings.</source>
<translation>请在其设置中填写。</translation>
</message>
<message>
<source>Write paths with forward slashes.</source>
<translation>路径中请使用正斜杠。</translation>
</message>
<message>
<source>Write the node's id, a dot and the setting.</source>
<translation>请依次写出节点的 id、一个点和设置名。</translation>
</message>
<message>
<source>Write the results, the models and the stream as one page.</source>
<translation>把结果、模型和数据流写成一个网页。</translation>
</message>
<message>
<source>Write the stream with its new models.</source>
<translation>保存数据流及其新模型。</translation>
</message>
<message>
<source>Write to this file, instead of standard output.</source>
<translation>写入此文件，而不是标准输出。</translation>
</message>
<message>
<source>Write {word}.</source>
<translation>请写成 {word}。</translation>
</message>
<message>
<source>Writes the records to a Parquet file, with their levels, labels and missing values.</source>
<translation>将记录连同测量级别、标签和缺失值写入 Parquet 文件。</translation>
</message>
<message>
<source>Writes the records to a database's table, all of them or none.</source>
<translation>将记录写入数据库的数据表：要么全部写入，要么一条也不写入。</translation>
</message>
<message>
<source>Writes the records to a delimited text file, such as CSV.</source>
<translation>将记录写入 CSV 等带分隔符的文本文件。</translation>
</message>
<message>
<source>Writes the records to an Excel workbook. More than a sheet holds are refused, never cut.</source>
<translation>将记录写入 Excel 工作簿。超出工作表容量时会拒绝写入，绝不截断。</translation>
</message>
<message>
<source>Writes the records to an SPSS .sav file, with their levels, labels and missing values.

A name that SPSS does not allow is made legal, and becomes the field's label.</source>
<translation>将记录连同测量级别、标签和缺失值写入 SPSS 的 .sav 文件。

SPSS 不允许的名称会改为合法名称，原名称则用作字段的标签。</translation>
</message>
<message>
<source>Written as text, because Excel cannot hold their values: {names}.</source>
<translation>Excel 无法存放以下字段的值，因此已按文本写出：{names}。</translation>
</message>
<message>
<source>Written out in full, '{path}' has more than {most:,} values.</source>
<translation>完整展开后，“{path}”的值超过 {most:,} 个。</translation>
</message>
<message>
<source>Wrong</source>
<translation>错误数</translation>
</message>
<message>
<source>Wrote '{path}'.</source>
<translation>已写入“{path}”。</translation>
</message>
<message>
<source>Wrote the model to '{path}'.</source>
<translation>已把模型写入“{path}”。</translation>
</message>
<message>
<source>Wrote {count:,} records to '{path}'.</source>
<translation>已将 {count:,} 条记录写入“{path}”。</translation>
</message>
<message>
<source>X</source>
<translation>X</translation>
</message>
<message>
<source>XML cannot hold the control character in {text}.</source>
<translation>XML 无法表示 {text} 中的控制字符。</translation>
</message>
<message>
<source>Y</source>
<translation>Y</translation>
</message>
<message>
<source>Year first</source>
<translation>年在前</translation>
</message>
<message>
<source>Yes</source>
<translation>是</translation>
</message>
<message>
<source>Zoom in</source>
<translation>放大</translation>
</message>
<message>
<source>Zoom out</source>
<translation>缩小</translation>
</message>
<message>
<source>a condition</source>
<translation>条件</translation>
</message>
<message>
<source>a date</source>
<translation>日期</translation>
</message>
<message>
<source>a list cannot stand here.</source>
<translation>此处不能使用列表。</translation>
</message>
<message>
<source>a number</source>
<translation>数值</translation>
</message>
<message>
<source>a quote is not closed.</source>
<translation>有引号未闭合。</translation>
</message>
<message>
<source>a timestamp</source>
<translation>时间戳</translation>
</message>
<message>
<source>a whole number</source>
<translation>整数</translation>
</message>
<message>
<source>accepted</source>
<translation>接受</translation>
</message>
<message>
<source>branch raised</source>
<translation>子树上提</translation>
</message>
<message>
<source>chosen</source>
<translation>选中</translation>
</message>
<message>
<source>column {column}</source>
<translation>第 {column} 列</translation>
</message>
<message>
<source>it has {count} values, where {width} are expected.</source>
<translation>该行有 {count} 个值，应为 {width} 个。</translation>
</message>
<message>
<source>it is not pairs of a field's number and its value, within {{ }}.</source>
<translation>该行不是用 {{ }} 括起的成对的字段序号和值。</translation>
</message>
<message>
<source>it is read-only, or not a file</source>
<translation>它是只读的，或者不是文件</translation>
</message>
<message>
<source>kept</source>
<translation>保留</translation>
</message>
<message>
<source>line {line}, column {column}</source>
<translation>第 {line} 行第 {column} 列</translation>
</message>
<message>
<source>m</source>
<translation>m</translation>
</message>
<message>
<source>m-estimate</source>
<translation>m 估计</translation>
</message>
<message>
<source>n</source>
<translation>n</translation>
</message>
<message>
<source>only a part of it was written</source>
<translation>只写入了一部分</translation>
</message>
<message>
<source>p</source>
<translation>p</translation>
</message>
<message>
<source>pruned</source>
<translation>剪去</translation>
</message>
<message>
<source>r</source>
<translation>r</translation>
</message>
<message>
<source>refused</source>
<translation>拒绝</translation>
</message>
<message>
<source>text</source>
<translation>文本</translation>
</message>
<message>
<source>the date pattern '{text}' cannot be read.</source>
<translation>无法解析日期格式“{text}”。</translation>
</message>
<message>
<source>the expression ends too soon.</source>
<translation>表达式不完整。</translation>
</message>
<message>
<source>the stream has no parameter '{name}'.</source>
<translation>数据流中没有参数“{name}”。</translation>
</message>
<message>
<source>the table</source>
<translation>数据表</translation>
</message>
<message>
<source>the type '{kind}' of '{name}' cannot be read.</source>
<translation>无法读取“{name}”的类型“{kind}”。</translation>
</message>
<message>
<source>there is no field '{name}'.</source>
<translation>没有字段“{name}”。</translation>
</message>
<message>
<source>there is no function '{name}'.</source>
<translation>没有函数“{name}”。</translation>
</message>
<message>
<source>these are not the arguments of {name}.</source>
<translation>这些参数不符合 {name} 的要求。</translation>
</message>
<message>
<source>this is {found}, where {needed} is needed.</source>
<translation>此处是{found}，但需要{needed}。</translation>
</message>
<message>
<source>this is {found}, which does not go with {other}.</source>
<translation>此处是{found}，与{other}不匹配。</translation>
</message>
<message>
<source>this quote is not closed.</source>
<translation>此引号未闭合。</translation>
</message>
<message>
<source>training records</source>
<translation>训练记录</translation>
</message>
<message>
<source>undef</source>
<translation>undef</translation>
</message>
<message>
<source>y has missing values.</source>
<translation>y 含有缺失值。</translation>
</message>
<message>
<source>{builder} model</source>
<translation>{builder} 模型</translation>
</message>
<message>
<source>{count:,} records</source>
<translation>{count:,} 条记录</translation>
</message>
<message>
<source>{count} trees together</source>
<translation>{count} 棵树的集成</translation>
</message>
<message>
<source>{files} declare other missing values in {names}.</source>
<translation>{files} 在 {names} 中声明了不同的缺失值。</translation>
</message>
<message>
<source>{level:g}% interval</source>
<translation>{level:g}% 置信区间</translation>
</message>
<message>
<source>{names} and {count} more</source>
<translation>{names} 及另外 {count} 个</translation>
</message>
<message>
<source>{name} is missing</source>
<translation>{name} 缺失</translation>
</message>
<message>
<source>{name} is valid.</source>
<translation>{name} 校验通过。</translation>
</message>
<message>
<source>{node}: 1 record in {seconds:.1f} s</source>
<translation>{node}：1 条记录，用时 {seconds:.1f} 秒</translation>
</message>
<message>
<source>{node}: done in {seconds:.1f} s</source>
<translation>{node}：完成，用时 {seconds:.1f} 秒</translation>
</message>
<message>
<source>{node}: still running after {seconds:.0f} s</source>
<translation>{node}：已运行 {seconds:.0f} 秒，仍在继续</translation>
</message>
<message>
<source>{node}: {done:.0%} after {seconds:.0f} s</source>
<translation>{node}：已运行 {seconds:.0f} 秒，完成 {done:.0%}</translation>
</message>
<message>
<source>{node}: {rows:,} records in {seconds:.1f} s</source>
<translation>{node}：{rows:,} 条记录，用时 {seconds:.1f} 秒</translation>
</message>
<message>
<source>{partition}, at the cut-off {cutoff:g}</source>
<translation>{partition}，阈值为 {cutoff:g}</translation>
</message>
<message>
<source>{share:.0%} of the cells expect fewer than 5 records, so p is rough.</source>
<translation>{share:.0%} 的单元格期望频数小于 5，因此 p 值只是粗略估计。</translation>
</message>
<message>
<source>{shown:,} of {count:,} records.</source>
<translation>显示 {shown:,} 条记录，共 {count:,} 条。</translation>
</message>
<message>
<source>{some} of {count} members agree</source>
<translation>{count} 个成员中有 {some} 个一致</translation>
</message>
<message>
<source>{y} against {x}</source>
<translation>{y} 与 {x} 的关系</translation>
</message>
<message>
<source>± SE</source>
<translation>± 标准误</translation>
</message>
</context>
</TS>
